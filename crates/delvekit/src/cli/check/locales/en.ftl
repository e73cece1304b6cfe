guessed-encoding = note: { $file } is not Unicode, and was read as { $encoding }; if its text looks wrong, save it as UTF-8
faults =
    { $count ->
        [one] { $count } fault
       *[other] { $count } faults
    }
sound = `{ $id }` has no faults
warnings =
    { $count ->
        [one] `{ $id }` has no faults, and { $count } warning
       *[other] `{ $id }` has no faults, and { $count } warnings
    }
