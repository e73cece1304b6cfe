## The answer

answer-nothing = No run finished, so there is nothing to measure.
answer-sim = The party wins { $rate } of its runs (95% interval: { $low } to { $high }).
answer-deadly = Someone of the party falls in { $rate } of them (95% interval: { $low } to { $high }).
answer-higher = The change raises the win rate by { $points } points (95% interval: { $low } to { $high }).
answer-lower = The change lowers the win rate by { $points } points (95% interval: { $low } to { $high }).
answer-unclear = These runs cannot tell the change from chance: it moves the win rate by { $low } to { $high } points.
answer-unseen = Both versions won equally often in these runs. The change may still move the win rate by { $low } to { $high } points.
answer-identical = The two versions have the same rules, so nothing changes.
answer-sweep = The win rate is lowest at { $worst } ({ $low }) and highest at { $best } ({ $high }).
answer-flat = The win rate is { $low } at every value tried.
answer-confirmed = A value of { $value } meets the target of { $target }: it wins { $rate } on fresh seeds (95% interval: { $low } to { $high }).
answer-nearest = A value of { $value } comes nearest to the target of { $target }: it wins { $rate } on fresh seeds (95% interval: { $low } to { $high }).
answer-out_of_reach = None of the { $tried } values tried reaches the target of { $target }. The nearest, { $value }, wins { $rate }.
answer-leaps = The win rate leaps past the target of { $target }. The nearest value, { $value }, wins { $rate }.
answer-unmoved = This value shows no effect: the win rate is { $low } at each of the { $tried } values tried.
answer-no_effect = These runs cannot tell that this value has any effect: the { $tried } values tried win { $low } to { $high }.
answer-unfinished = The search stopped before it found a value.
answer-worth = The party owes most to “{ $part }”: without it, the win rate falls from { $with } to { $without }.
answer-no-worth = No one job or skill clearly raises the win rate.
answer-unranked = No job or skill was measured.
lead-faults = A fault in the pack cut short { $runs } of { $all } runs ({ $share }). { $rest }
lead-round-limits = The round limit ended a battle in { $runs } of { $all } runs ({ $share }). { $rest }

## Every page

runs = Runs: { $runs }
bot = Bot: { $bot }
right-bot = Enemy bot: { $bot }
play-exact = Play: the exact optimum. No player can win more often.
play-best-found = Play: the best found. A better player may exist.
learning-noise = The two versions need different players. Learning them adds noise of { $points } points, which the intervals allow for.
seed = Seed: { $seed }
party = Party: { $list }
party-before = Party before: { $list }
party-after = Party after: { $list }
changes = Changes: { $list }
changes-before = Changes before: { $list }
changes-after = Changes after: { $list }
differing = Rules that differ: { $list }
varied = Varied: { $list }
none = none
partial = This was cancelled early. It shows what had been gathered by then.
faults = Runs cut short by a fault in the pack count as not won, and are left out of the means and the breakdown: { $runs }. The first has seed { $seed }.
footer = Small figures, whiskers and bands are 95% intervals: four times the runs makes them about half as wide. Made by delvekit.
more = { $count } more
more-in-report = { $count } more in --report
caveats = Caveats: the game itself may go differently, since the pack says this of what was played.
from-origin = { $name } ({ $origin })
cost-in = { $pool } cost
list-separator = { ", " }
owned = { $owner }: { $thing }
of-enemy = { $name } (enemy)
of-faction = { $name } ({ $faction })
side-left = Party
side-right = Enemies
side-none = No unit
start-other = Battle
place-elsewhere = Elsewhere
source-rules = The rules

## Figures

win_rate = Win rate
defeat_rate = Defeat rate
retreat_rate = Retreat rate
draw_rate = Draw rate
mean_commands = Commands a run
mean_battles = Battles a run
mean_rounds = Rounds a run
mean_unit_turns = Unit turns a run
mean_reward = Reward a run
mean_life_left = Life left
mean_life_lost = Life lost in a run
anyone_falls = Anyone falls
falls = { $creature } falls

## A simulation

outcomes = Outcomes
outcomes-note = The share of the runs that ended each way.
notable = Runs to watch
notable-note = Each seed gives the same run again.
run-and-seed = Run and seed
typical = Typical
best = Best
worst = Worst
outcome = Outcome
rounds = Rounds
reward = Reward
detail = What follows comes from the runs that were followed event by event: the first { $runs }.
ends-where = Where runs end
ends-where-note = Runs that were not won, as a share of all.
ends-when = When runs end
ends-when-note = The same runs, earliest first.
at-turn = Turn { $number }
at-round = Round { $number }
damage-by-unit = Damage by unit
damage-by-unit-note = The life that it took in a run, by all the units of one creature.
damage-by-source = Damage by source
damage-by-source-note = The life that each skill, modifier and happening took in a run. A modifier is credited to whoever applied it.
absorbed-by-source = Absorbed, by source
absorbed-by-source-note = What other pools, such as a shield, paid for its blows in a run.
overkill-by-source = Overkill by source
overkill-by-source-note = What its blows had left when the life ran out, in a run.
friendly-by-source = Damage to its own side
friendly-by-source-note = The part of the damage above that its own side lost, costs in life included.
healing-by-unit = Healing by unit
healing-by-unit-note = Given in a run, by all the units of one creature.
healing-by-source = Healing by source
healing-by-source-note = Given in a run, with modifiers and happenings.
modifiers-left = Modifiers on the party
modifiers-left-note = Uptime is the share of standing members that bore it as a turn began.
modifiers-right = Modifiers on enemies
modifiers-right-note = Uptime is the share of standing enemies that bore it as a turn began.
modifiers-third = Modifiers on { $faction }
modifiers-third-note = Uptime is the share of its standing units that bore it as a turn began.
modifier = Modifier
applied = Times a run
uptime = Uptime
resisted = Resisted
unused = Skills never used
unused-note = They may be too weak or too costly, or the bot may not see their use.
heat-of = On the map of { $map }
heat-of-fields = On the fields
heat-key = 9 is the most on each map, and 0 is very little. # cannot be entered.
heat-note = Where units stood as turns began, and where they fell. The larger the dot, the more often. Point at one for its figure.
heat-stands = { $faction }: standing
heat-stands-none = { $faction }: never standing
heat-falls = { $faction }: falling
heat-falls-none = { $faction }: nobody fell
heat-stands-most = Share of turns: { $list }
heat-falls-most = Falls in a run: { $list }

## A comparison

win-rate-before = Win rate before
win-rate-after = Win rate after
change-in-points = Change, in points
differences = The difference, against zero
differences-note = In percentage points. A line that crosses the dashed zero could be chance.
all-figures = Every figure
all-figures-note = Both versions played the same seeds, so each change is measured run for run.
figure = Figure
before = Before
after = After
change = Change
verdict-higher = ▲ higher
verdict-lower = ▼ lower
verdict-unclear = could be chance
verdict-unseen = none seen
verdict-identical = identical

## A sweep

sweep-wins = Win rate
sweep-wins-note = Every value played the same seeds.
sweep-length = Length
sweep-length-note = Rounds of battle in a run.
sweep-points = Every value
sweep-points-note = In the order played.
value = Value
fault-count = Faults
round-limit-count = At the round limit

## A tuning

search = The search
search-note = The win rate at each value tried. The dashed level is the target, and the gold mark is the answer on fresh seeds.
trials = Every trial
trials-note = The answer is measured again, since the nearest of many trials is partly a lucky one.
trial = Trial
run-count = Runs
fresh-seeds = Fresh seeds

## Worth

whole-party = Win rate of the whole party
worth-jobs = What each job is worth
worth-jobs-note = Points of win rate lost without that member. A line that crosses the dashed zero could be chance.
worth-skills = What each skill is worth
worth-skills-note = Points of win rate lost without that skill. Below zero, the bot does better without it.

## Columns in a terminal

damage = Damage dealt
friendly_damage = Of that, own side
absorbed = Absorbed
overkill = Overkill
healing = Healing
unit = By unit
source = By source
worth = Worth, in points
without = Win rate without

## The players, and what the best one does

ladder = Who plays
ladder-note = How hard a game is depends on who plays it. The first two play the first 400 seeds.
rung-simple = Simple: the first skill that it can use
rung-casual = Casual: sensible, but short-sighted
rung-search = Search: as well as it can
lone-skills = Wins by itself
lone-skills-note = With no other skill and no thought, each wins about as often as the best player does.
measures = Beyond winning
measures-note = Life left is the party's total, and counts as 0 in a run that was not won.
openings = Openings
openings-note = The party's first skill in a battle.
targets = Targets
targets-note = Whom the party aims at, when it aims at an enemy.

## Questions about another measure than the win rate

answer-sweep-of = “{ $measure }” is lowest at { $worst } ({ $low }) and highest at { $best } ({ $high }).
answer-flat-of = “{ $measure }” is { $low } at every value tried.
answer-confirmed-of = A value of { $value } meets the target of { $target } for “{ $measure }”: it gives { $rate } on fresh seeds (95% interval: { $low } to { $high }).
answer-nearest-of = A value of { $value } comes nearest to the target of { $target } for “{ $measure }”: it gives { $rate } on fresh seeds (95% interval: { $low } to { $high }).
answer-out_of_reach-of = None of the { $tried } values tried brings “{ $measure }” to { $target }. The nearest, { $value }, gives { $rate }.
answer-leaps-of = “{ $measure }” leaps past the target of { $target }. The nearest value, { $value }, gives { $rate }.
answer-unmoved-of = This value shows no effect: “{ $measure }” is { $low } at each of the { $tried } values tried.
answer-no_effect-of = These runs cannot tell that this value has any effect on “{ $measure }”: the { $tried } values tried give { $low } to { $high }.
answer-worth-of = “{ $part }” adds most to “{ $measure }”: without it, that falls from { $with } to { $without }.
answer-no-worth-of = No one job or skill clearly raises “{ $measure }”.
sweep-wins-of = { $measure }
sweep-wins-note-of = Every value played the same seeds.
search-of = The search
search-note-of = “{ $measure }” at each value tried. The dashed level is the target, and the gold mark is the answer on fresh seeds.
whole-party-of = { $measure }, with the whole party
worth-jobs-of = What each job adds
worth-jobs-note-of = “{ $measure }” with that member, less without. A line that crosses the dashed zero could be chance.
worth-skills-of = What each skill adds
worth-skills-note-of = “{ $measure }” with that skill, less without.
worth-of = Adds
without-of = { $measure }, without

## Every fight at every level

answer-levels = Fights that become safe at the levels tried: { $safe } of { $all }.
answer-values = Fights that are safe at some value tried: { $safe } of { $all }.
answer-fights = Fights that are safe: { $safe } of { $all }.
answer-mashing = { $rest } Mashing the first skill is enough for { $count }.
answer-unsurveyed = It stopped before every fight had been played.
fight-count = { $count ->
    [one] { $count } fight
   *[other] { $count } fights
}
fight = Fight
level = Level
player-mashing = Mashing (simple)
verdicts = Where each fight is safe
safe-means = A fight is safe if it is won at least { $rate } of the time.
safe-means-along = A fight is safe where it is won at least { $rate } of the time. The win rate given is that at the edge, or else the best.
safe-from-levels = safe from level { $value }
safe-up-to-levels = safe up to level { $value }
safe-from-values = safe from { $value }
safe-up-to-values = safe up to { $value }
safe-in-places = safe in places
safe-yes = safe
safe-no = not safe
has-caveats = { $mark } marks a fight with caveats beyond those that all have.
fight-fault = { $mark } { $place } faults ({ $bot }, seed { $seed }): { $cause }
mashing = Fights that mashing wins
mashing-note = Using the first skill at the first target is safe as soon as the other bot's play is.
mashing-list = Mashing is safe as soon as the other bot is: { $list }
map-levels = Win rate by level
map-values = Win rate by value
map-fights = Win rate
map-note = In percent. A framed figure is safe: { $rate } or more. The stronger the shade, the more often the fight is lost.
precision = Each rate is in percent, from { $most } runs, and within ±{ $margin } points.
precision-varies = Each rate is in percent, from { $least } to { $most } runs, and within ±{ $margin } points.
intervals-in-report = --report and --json give each one's 95% interval.
each-fight = Each fight
each-fight-note = Its party, its own caveats, and every win rate with its interval.
