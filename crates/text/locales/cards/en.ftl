## The log

held-unmet = card { $number }
held-drawn = { $unit } draws { $cards }.
held-offered = { $unit } is offered { $cards }.
held-seen = Next in { $pile }: { $cards }.
held-put = { $card } goes to { $pile }.
held-created = { $whom } gets { $card } ({ $pile }).
held-destroyed = { $card } is gone for good.
pile-shuffled = { $whom } shuffles { $pile }.
pile-refilled = { $whom } shuffles { $from } into { $pile }.
odds-drew = { $unit } draws at least one

## Commands, choices and refusals

command-select = Choose { $card }
command-no-card = Choose none
command-enough-cards = No more cards
choice-exactly = { $count ->
    [one] a card
   *[other] { $count } cards
}
choice-up-to = { $count ->
    [one] a card, or none,
   *[other] up to { $count } cards
}
choice-take = choose { $cards } to take.
choice-move = choose { $cards } to put in { $pile }.
choice-destroy = choose { $cards } to remove for good.
choice-copy = choose { $cards } to copy.
choice-apply = choose { $cards } to give { $modifier }.
choice-other = choose { $cards } for this.
refusal-not-in-hand = That card is not in the hand.
refusal-unplayable = That card cannot be played.
fault-too-many-cards = creating `{ $skill }` passes the limit of { $limit } cards

## A card's face

face-damage = deal { $amount } damage
face-gain = gain { $amount } { $pool }
face-lose = lose { $amount } { $pool }
face-heal = restore { $amount } { $pool }
face-apply = apply { $modifier }
face-take-on = gain { $modifier }
card-unplayable = Cannot be played.
card-goes-to = Then goes to { $pile }.
card-lasting = to keep

## Actions

do-put-card = put { $cards } in { $pile }
do-put-card-top = put { $cards } on top of { $pile }
do-put-card-bottom = put { $cards } at the bottom of { $pile }
do-put-card-shuffled = shuffle { $cards } into { $pile }
do-gain-cards = get { $cards }
do-destroy-card = remove { $whom } for good
do-shuffle-pile = shuffle { $pile }
do-shuffle-into = shuffle { $from } into { $pile }
pile-from = from { $pile }
pile-into = into { $pile }
pile-any = any pile
set-copy = a copy of { $card }
set-random = { $count ->
    [one] a random card ({ $set })
   *[other] { $count } random cards ({ $set })
}
set-offer = { $take } of { $count } cards on offer ({ $set })
set-offer-optional = up to { $take } of { $count } cards on offer ({ $set })
set-tagged = tagged { $name }
set-sized = out of { $count }

## Targets, triggers and formulas

among-pile = card in { $pile }
among-cards = card in any pile
cards-chosen = { $count ->
    [one] a chosen card from { $pile }
   *[other] { $count } chosen cards from { $pile }
}
cards-up-to = { $count ->
    [one] up to { $count } chosen card from { $pile }
   *[other] up to { $count } chosen cards from { $pile }
}
cards-random = { $count ->
    [one] a random card from { $pile }
   *[other] { $count } random cards from { $pile }
}
cards-top = { $count ->
    [one] the top card of { $pile }
   *[other] the top { $count } cards of { $pile }
}
who-holder = its holder
moment-card-drawn = when { $who } draws a card
moment-card-played = when { $who } plays a card
moment-card-moved = when a card of { $who } is moved
moment-pile-shuffled = when { $who } shuffles a pile
moment-own-draw = when this card is drawn
moment-own-play = when this card is played
moment-own-move = when this card is moved
group-pile = cards in { $pile }
group-cards = cards in all piles
term-pile-size = the number of cards in { $pile }
flag-is-card = { $who } is { $name }
flag-not-card = { $who } is not { $name }
