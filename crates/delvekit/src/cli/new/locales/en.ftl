has-files = `{ $folder }` has files in it; name a new or empty folder
made = Made the pack `{ $id }`. Its rules are in { $file }.
serve = edit it and play it in the browser
check = find faults
test = run its tests
sim = measure its balance
