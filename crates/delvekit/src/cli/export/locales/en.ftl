wrote = wrote { $file }
changed = changed { $file }
stayed = `{ $path }` stays in the TOML, as no cell would say it exactly
is-set = a pack is exported as it is written, so --set has no place here
empty = the pack has nothing that a sheet can hold
nothing-to-move = the pack's own TOML has nothing that a sheet can hold
not-a-folder = --move changes a pack that is a folder of your own, and `{ $pack }` is not one
link = `{ $file }` is a link, so another pack may need what is in it; nothing was moved
