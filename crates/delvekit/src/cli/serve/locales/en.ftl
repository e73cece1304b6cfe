address = delvekit is at { $url }
saved-in = Games are saved in { $folder }. Ctrl-C stops the server.
dice-only = Other computers can reach it, so it serves dice and no games.
workbench = The Workbench, which follows `{ $path }` as you save, is at { $url }
no-browser = No browser could be opened; go to that address yourself.
no-home = you have no home folder; say where to save with --data DIR
