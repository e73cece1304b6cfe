## Piles

held-marked = { $card } ({ $marks })
held-count = Cards { $count }
held-in-play = Being played
pile-title = { $owner }: { $pile }
pile-top = From the top:
pile-unordered = In an unknown order:
pile-bottom = At the bottom:
keys-piles = d read the piles
no-piles = Nobody holds any cards.
