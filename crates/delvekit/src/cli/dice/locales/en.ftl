comma = {", "}

## Commands and systems

common-commands = Common commands
unknown-system = there is no system `{ $id }`; `delvekit roll --list` lists them
misspelt-system = there is no system `{ $id }`; did you mean { $near }?
not-a-command = `{ $text }` is not a command; `delvekit roll --list --system { $system }` lists them
other-system = `{ $text }` is not a command of `{ $system }`; it is one of { $ids }
other-spelling = `{ $text }` is not a command; { $hint }
comment = comment, not rolled: { $comment }
hint = hint: { $hint }
unused-faces = { $count ->
    [one] note: the last face of --dice was not used
   *[other] note: the last { $count } faces of --dice were not used
}

## The prompt

welcome = Type a command such as 2D6+3, or `help`. Ctrl-D quits.
odds-of-what = `odds` needs a command, as in `odds 2D6>=7`
verbs =
    odds COMMAND  the exact odds of a command
    system ID     switch to a game's system
    systems       list the systems
    quit          leave, as Ctrl-D does

## Tables

unreadable = cannot read { $file }: { $cause }
read-as = note: { $file } is not Unicode, and was read as { $encoding }; if its text looks wrong, save it as UTF-8
guessed-dice = note: { $table }: { $guess }
which-table = { $file } holds { $count } tables; add the name of one:
unknown-table = { $file } has no table `{ $name }`; it has:
misspelt-table = { $file } has no table `{ $name }`; did you mean { $near }?

## Odds

value = value
chance = chance
at-least = at least
at-most = at most
mean = Mean: { $mean }
in-all = In all: { $totals }
any-success = success { $chance }
any-failure = failure { $chance }
any-critical = critical { $chance }
any-fumble = fumble { $chance }
cut-off = Cut off: a chance of { $mass } that the roll goes on too long to follow.
sampled = Estimated from a sample of { $rolls }, give or take { $margin } points (95% interval).
nothing-to-count = This command gives no number or verdict to count.
offer-sample = { $cause }; `delvekit odds --sample N` estimates them from N rolls, such as 100000
