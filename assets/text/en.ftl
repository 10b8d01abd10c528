# Every word that a player reads, in the syntax of https://projectfluent.org.

## The language and its forms

language-name = English
# Only its length counts: numbers with fewer digits have no group mark.
least-grouped = 1000
group-mark = ,
decimal-mark = .
# The month and the day have two digits each.
date-form = { $year }-{ $month }-{ $day }
# Between the items of a list.
comma = { ", " }
full-stop = .
sentence-gap = { " " }

## The web page, around the game. These have no variants

site-loading = Loading…
site-field = The field, a line a row
site-needs-wasm = Quadcade needs WebAssembly, which this browser lacks or has turned off.
site-needs-simd = Quadcade needs WebAssembly SIMD, which this browser lacks. Update it, then reload.
site-needs-webgl = Quadcade needs WebGL, which is off in this browser. Turn on graphics acceleration, then reload.
site-not-loaded = The game, quadcade.wasm, could not be loaded. It must lie beside this page.
site-opened-as-file = a page opened as a file can't fetch it; use a web server
site-damaged = The game, quadcade.wasm, is missing or damaged on the server.
site-versions = This page and quadcade.wasm are from different versions. The site may be updating: reload in a minute.
site-crash = The game stopped because of a fault. Reload to play again; saved scores are safe.
site-graphics-lost = The browser took the graphics away. Reload to play on.
site-clipboard = the clipboard
site-too-large = it is over { $megabytes } MB

## Every game: the top bar, pause, questions, result and notices

report-not-persistent = This browser may delete your games and scores. To be safe, install Quadcade, or export them in Settings.
cancel = Cancel
group-play = Play
group-versus = Versus
group-learn = Learn
mode-computer = Computer
mode-computer-summary = From beginner to expert
mode-two-players = Two players
mode-two-players-summary = One keyboard, or gamepads
mode-online = Play a friend
mode-online-summary = Live, by a link or a code
two-need-keys = Two players need a keyboard or gamepads. Press a key or a button to play.
mode-practice = Practice
mode-practice-summary = No hurry, undo and hints
option-computer-level = Computer level
off = Off
game-and-mode = { $game } { $mode }
bad-link = Bad link: { $cause }.
cant-open-game = Can't open that game: { $cause }.
cant-open = Can't open that: { $cause }.
unknown-text = That isn't a link or a file that Quadcade knows.
not-text = That is a picture, an archive or some other file that isn't text. Quadcade opens exports, replays, PGN, fumen and Puyo fields.
too-large-to-keep = That file was too large to keep over a reload. Open it again.
import-cut-short = Not all was imported: { $cause }.
import-refused = Nothing was imported: { $cause }.
ask-restart = Restart?
keep-and-restart = Keep this game for later
confirm-restart = Give this game up
back = Back
key-restart = Restart
key-pause = Pause
no-key = (no key)
menu = Menu
make-room = Make room
paused = Paused
resume = Resume
settings = Settings
help = How to play
sets-no-record = This game sets no record
play-again = Play again
storage-full = Storage is full
hold-to-restart = Hold to restart
played-elsewhere = This game has moved on in another window.
music-on = Music on
music-off = Music off
effects-on = Effects on
effects-off = Effects off
sound-off = Sound off
sound-on = Sound on

## The menu and its pages

keys = Keys
help-gamepad = Gamepad
help-gestures = Gestures, in Settings
help-left = Two players: left
help-right = Two players: right
all-games = All ({ $count })
continue-game = Continue { $title }
continue-no-record = Continue { $title }, no record
continue-no-record-short = Continue, no record
continue = Continue
full = Full!
unfinished-games = Unfinished games
high-scores = High scores
menu-keys = Arrows move · Enter chooses
menu-pad = A chooses · B goes back
group-more = More
unfinished = Unfinished
note-streak = Streak { $days }
note-best = Best { $result }
continue-summary = Your unfinished game
set-seed = Set a seed
seed-is = Seed { $seed }
change-seed = Change
replays = Replays
offered-settings = The file's are different
keep-settings = Keep mine
take-settings = Use the file's
chart-title = Your results
chart-empty = Two games make a chart
chart-status = Latest first: { $results }
no-finish = No finish
no-record-title = No record: { $title }
game = Game
result = Result
date = Date
watch-place = Watch number { $place }
delete-place = Delete number { $place }
delete-replays = Delete replays
stop-deleting = Stop deleting
replay-in-place = Replay { $place }
score-stays = A high score stays
confirm-delete-replay = Delete this replay
open-replay = Open a replay's file
race-your-best = Race your best
none-yet = None yet
level = Level
score = Score
time = Time
score-row = { $place }: { $result }, { $counted } { $count }, level { $level }, { $date }
score-row-new = { $row }, new
table-rival = { $game } against { $rival }
table-colours = { $count } colours
table-level = level { $level }
last-ten = Last ten games
tally-played = Played
tally-last-won = Last won
tally-level-short = Lv
tally-won = Won
draw = Draw
tally-drawn = Draw
tally-lost = Lost
tally-marks = X won { $won }, O won { $lost }, drawn { $drawn }, { $date }
tally-matches = Won { $won }, drawn { $drawn }, lost { $lost }, { $date }
tally-level = Level { $level }: won { $won }, drawn { $drawn }, lost { $lost }, { $date }
done = Done
delete = Delete
seed-random = Random
seed-advice = Same seed, same pieces
seed = Seed
milliseconds = { $count } ms
handling-player = Player
handling-das = Delay (DAS)
handling-arr = Repeat (ARR)
key-soft-drop = Soft drop
handling-try = Try it
handling-player-help = 2 is for Two players
handling-das-help = Before a held key repeats
handling-arr-help = Between repeats; 0 is instant
handling-soft-help = So many times the speed of gravity
handling-try-help = Play on this field
handling-trying = Play with your keys. Pause ends it
handling-preset = Preset
handling-preset-help = Or drop a TETR.IO .ttc file here
preset-gentle = Gentle
preset-usual = Usual
preset-quick = Quick
preset-expert = Expert
preset-own = Yours
handling-step = Step
handling-step-help = How far a press changes a time. F is frames
frames = { $count } F
times = { $count }×
handling-dcd = Cut (DCD)
handling-dcd-help = A held key waits so long after a turn or a new piece
handling-charge = Keep DAS
handling-charge-help = A direction keeps its charge while you tap the other
handling-guard = Drop guard
handling-guard-help = No hard drop just after a piece locks by itself
handling-irs = Turn (IRS)
handling-irs-help = A turn acts as the next piece enters
handling-ihs = Hold (IHS)
handling-ihs-help = A hold acts as the next piece enters
buffer-held = If held
buffer-tapped = If tapped
ttc-taken = Your TETR.IO handling and keys are set.
ttc-taken-handling = Your TETR.IO handling is set.
ttc-skipped = Left out: { $keys }.
ttc-unbound = Now without a key: { $actions }.
speed = Speed
keys-advice = Choose a slot, then press its new key.
keys-reset = Reset to defaults
keys-conflict = Conflict: { $key } was { $old }. It is now { $new }.
keys-emptied = The slot is empty.
keys-bound = { $key } is now { $action }.
keys-listening = Press a key for { $action }. Esc cancels, Delete clears.
keys-moves-in-menus = Menus and boards need { $key }, so it can't be { $action }.
keys-marks-a-cell = { $key } marks a cell in tic-tac-toe, so it can't be { $action }.
pad-advice = Choose a slot, then press its new button.
pad-listening = Press a button for { $action }.
pad-set-up = Set up this gamepad again
pad-setup-title = Set up
pad-setup-advice = This gamepad has its buttons in an order of its own. To skip one, press a button that you have used.
pad-setup-step = Press { $button }
pad-setup-done = The gamepad is set up.
pad-left = left
pad-right = right
pad-up = up
pad-down = down
pad-south = the bottom button, to choose
pad-east = the right button, to go back
pad-west = the left button
pad-north = the top button
pad-l1 = the left shoulder
pad-r1 = the right shoulder
pad-select = Select
pad-start = Start
keys-were-reset = The keys are the defaults again.
empty = empty
settings-language = Language
language-of-system = System ({ $language })
settings-sound = Sound
settings-controls = Controls
settings-play = Play
settings-look = Look
settings-data = Your data
percent = { $percent }%
settings-music = Music
settings-effects = Effects
export = Export to a file
settings-import = Import from a file
settings-handling = Handling
settings-touch = Touch
settings-buttons = Buttons
settings-gestures = Gestures
touch-buttons = Touch buttons
touch-size = Size
touch-raise = Raise
touch-inset = Move in
touch-mirror = Mirror
touch-vibrate = Vibrate
settings-ghost-piece = Ghost piece
settings-previews = Previews
settings-theme = Theme
settings-midnight = Midnight
settings-handheld = Handheld
settings-contrast = Contrast
settings-patterns = Patterns
settings-always = Always
settings-motion = Motion
settings-system = System
settings-reduced = Reduced
settings-full = Full
settings-full-screen = Full screen
games-full = Storage is full, so new games and scores are not being saved. Delete games to make room, or export everything to a file.
games-none = There are none. Any game that you leave will wait here.
no-record = No record
games-unreadable = Can't be opened
confirm-delete = Delete this game
ask-delete = Delete?
games-title = Unfinished
games-count = Unfinished games: { $count }

## Controls and keys

pad-soft = Soft
pad-drop = Drop
pad-half-turn = 180°
key-hold = Hold
key-undo = Undo
key-hint = Hint
tool-new = New
tool-copy = Copy
tool-paste = Paste
key-show = Show
key-flip = Flip
tool-previous = Prev
key-next = Next
queue-next = Next
queue-hold = Hold
exercise-next = Next
key-redo = Redo
key-edit = Edit
key-tools = Tools
key-garbage = Garbage
key-left = Left
key-right = Right
key-hard-drop = Hard drop
key-clockwise = Turn right
key-anticlockwise = Turn left
key-half-turn = Half turn
key-mute = Mute
key-new = New game
key-previous = Previous
key-p1-left = 1P left
key-p1-right = 1P right
key-p1-soft-drop = 1P soft
key-p1-hard-drop = 1P hard
key-p1-clockwise = 1P turn →
key-p1-anticlockwise = 1P turn ←
key-p1-hold = 1P hold
key-p2-left = 2P left
key-p2-right = 2P right
key-p2-soft-drop = 2P soft
key-p2-hard-drop = 2P hard
key-p2-clockwise = 2P turn →
key-p2-anticlockwise = 2P turn ←
key-p2-hold = 2P hold
gesture-left = Drag ←
gesture-right = Drag →
gesture-soft-drop = Drag ↓
gesture-hard-drop = Flick ↓
gesture-clockwise = Tap right
gesture-anticlockwise = Tap left
gesture-hold = Flick ↑
legend-move = Move
legend-turn = Turn
rounds-won = { $first } to { $second }
on = On
computer-rated = { $name } ({ $rating })

## Reviews

reviewing = Reviewing: { $percent }%
review-attack = The stack, rated for attack
review-safety = The stack, rated for safety
review-speed = The stack, rated for speed
review-score = The stack, rated for score
review-chains = The field, rated for chains
review-chance = Winning chance, of 100
review-empty = No move was made
review-clean = No costly move
review-accuracy = Accuracy: White { $white }, Black { $black }
review-seat = Player
review-graph = Graph
piece-number = Piece { $number }
pair-number = Pair { $number }
turning-point = Turning point
best-moment = Best moment
mark-good = Good move
mark-inaccuracy = Inaccuracy
mark-mistake = Mistake
mark-blunder = Blunder
finding-title = { $kind }: { $name }
finding-fault = { $name }, fault { $rank } of { $count }
line-played = Played
line-better = Better
line-previous = Previous move
line-next = Next move
line-step = { $line } { $step }/{ $count }
step-piece = { $piece } from column { $column }
step-pair = Column { $column }
step-link = Link { $number }
try-again = Try it again
try-prompt = Find a better move
try-judging = Judging your move
try-better = Better
try-same = No better
try-worse = Worse
try-losses = Loss { $now }, in the game { $then }
try-play-on = Play on from here
fault-tops-out = The { $piece } tops out
fault-misses-perfect-clear = The { $piece } misses a perfect clear
fault-misses-spin-triple = The { $piece } misses a T-spin triple
fault-misses-spin-double = The { $piece } misses a T-spin double
fault-blocks-well = The { $piece } blocks the well
fault-makes-hole = The { $piece } makes a hole
fault-misses-quad = The { $piece } misses a quad
fault-misses-spin-single = The { $piece } misses a T-spin single
fault-covers-hole = The { $piece } covers a hole
fault-leaves-hole-closed = The { $piece } leaves a hole closed
fault-breaks-back-to-back = The { $piece } breaks back to back
fault-misses-clear = The { $piece } misses a clear
fault-wastes-t = The { $piece } is wasted without a spin
fault-builds-too-high = The { $piece } builds too high
fault-leaves-rough-surface = The { $piece } leaves a rough surface
feat-perfect-clear = The { $piece } makes a perfect clear
feat-spin-triple = A T-spin triple
feat-spin-double = A T-spin double
feat-quad = A quad
feat-opens-holes = The { $piece } digs down to the holes
fault-buries = This pair buries a { $links }-chain
fault-fires-short = This fired { $fired } where { $ready } was ready
fault-misses-answer = A { $links }-chain would have answered that attack
fault-no-answer = There was no answer to that attack
fault-crowds-entry = This pair crowds the column where pairs enter
feat-fires = A { $links }-chain
feat-answers = A { $links }-chain answers the attack
feat-clears-all = An all clear
fault-allows-mate = It allows mate in { $moves }
fault-misses-mate = It misses mate in { $moves }
fault-stalemates = It gives stalemate
fault-allows-fork = It allows a fork
fault-hangs = It hangs a { $role }
fault-misses-fork = It misses a fork
fault-misses-capture = It misses the capture of a { $role }
fault-loses-material = It loses material
fault-misses-material = It misses a way to win material
fault-gives-up-lead = It gives up the advantage
fault-weakens = It worsens the position
feat-mates = Checkmate
feat-sacrifices = A sound sacrifice of a { $role }
feat-forks = A fork that wins material
feat-wins = It wins a { $role }

## Chess: the themes of puzzles

motif-mate = Mate in { $moves }
motif-fork = Fork
motif-pin = Pin
motif-skewer = Skewer
motif-discovered = Discovered attack
motif-hanging-piece = Hanging piece
motif-promotion = Promotion
motif-sacrifice = Sacrifice
motif-wins-material = Winning material

## Chess: the names of openings

opening-kings-pawn-opening = King's Pawn Opening
opening-open-game = Open Game
opening-kings-knight-opening = King's Knight Opening
opening-ruy-lopez = Ruy Lopez
opening-ruy-lopez-berlin = Ruy Lopez, Berlin
opening-ruy-lopez-morphy = Ruy Lopez, Morphy
opening-ruy-lopez-exchange = Ruy Lopez, Exchange
opening-ruy-lopez-open = Ruy Lopez, Open
opening-ruy-lopez-closed = Ruy Lopez, Closed
opening-ruy-lopez-marshall = Ruy Lopez, Marshall
opening-ruy-lopez-steinitz = Ruy Lopez, Steinitz
opening-ruy-lopez-schliemann = Ruy Lopez, Schliemann
opening-italian-game = Italian Game
opening-giuoco-piano = Giuoco Piano
opening-evans-gambit = Evans Gambit
opening-two-knights-defence = Two Knights Defence
opening-fried-liver-attack = Fried Liver Attack
opening-traxler-counterattack = Traxler Counterattack
opening-hungarian-defence = Hungarian Defence
opening-scotch-game = Scotch Game
opening-scotch-gambit = Scotch Gambit
opening-ponziani-opening = Ponziani Opening
opening-three-knights-game = Three Knights Game
opening-four-knights-game = Four Knights Game
opening-petrovs-defence = Petrov's Defence
opening-stafford-gambit = Stafford Gambit
opening-philidor-defence = Philidor Defence
opening-latvian-gambit = Latvian Gambit
opening-elephant-gambit = Elephant Gambit
opening-damiano-defence = Damiano Defence
opening-kings-gambit = King's Gambit
opening-kings-gambit-accepted = King's Gambit Accepted
opening-falkbeer-countergambit = Falkbeer Countergambit
opening-vienna-game = Vienna Game
opening-vienna-gambit = Vienna Gambit
opening-bishops-opening = Bishop's Opening
opening-centre-game = Centre Game
opening-danish-gambit = Danish Gambit
opening-wayward-queen-attack = Wayward Queen Attack
opening-sicilian-defence = Sicilian Defence
opening-sicilian-alapin = Sicilian, Alapin
opening-sicilian-closed = Sicilian, Closed
opening-sicilian-grand-prix = Sicilian, Grand Prix
opening-smith-morra-gambit = Smith-Morra Gambit
opening-sicilian-rossolimo = Sicilian, Rossolimo
opening-sicilian-moscow = Sicilian, Moscow
opening-sicilian-najdorf = Sicilian, Najdorf
opening-sicilian-dragon = Sicilian, Dragon
opening-sicilian-classical = Sicilian, Classical
opening-sicilian-scheveningen = Sicilian, Scheveningen
opening-sicilian-sveshnikov = Sicilian, Sveshnikov
opening-accelerated-dragon = Accelerated Dragon
opening-sicilian-taimanov = Sicilian, Taimanov
opening-sicilian-kan = Sicilian, Kan
opening-french-defence = French Defence
opening-french-advance = French, Advance
opening-french-exchange = French, Exchange
opening-french-tarrasch = French, Tarrasch
opening-french-winawer = French, Winawer
opening-french-classical = French, Classical
opening-french-rubinstein = French, Rubinstein
opening-caro-kann-defence = Caro-Kann Defence
opening-caro-kann-advance = Caro-Kann, Advance
opening-caro-kann-exchange = Caro-Kann, Exchange
opening-caro-kann-panov = Caro-Kann, Panov
opening-caro-kann-classical = Caro-Kann, Classical
opening-scandinavian-defence = Scandinavian Defence
opening-alekhines-defence = Alekhine's Defence
opening-pirc-defence = Pirc Defence
opening-modern-defence = Modern Defence
opening-nimzowitsch-defence = Nimzowitsch Defence
opening-owens-defence = Owen's Defence
opening-queens-pawn-opening = Queen's Pawn Opening
opening-closed-game = Closed Game
opening-queens-gambit = Queen's Gambit
opening-queens-gambit-accepted = Queen's Gambit Accepted
opening-queens-gambit-declined = Queen's Gambit Declined
opening-tarrasch-defence = Tarrasch Defence
opening-ragozin-defence = Ragozin Defence
opening-slav-defence = Slav Defence
opening-semi-slav-defence = Semi-Slav Defence
opening-albin-countergambit = Albin Countergambit
opening-chigorin-defence = Chigorin Defence
opening-london-system = London System
opening-colle-system = Colle System
opening-blackmar-diemer-gambit = Blackmar-Diemer Gambit
opening-indian-defence = Indian Defence
opening-trompowsky-attack = Trompowsky Attack
opening-torre-attack = Torre Attack
opening-nimzo-indian-defence = Nimzo-Indian Defence
opening-queens-indian-defence = Queen's Indian Defence
opening-bogo-indian-defence = Bogo-Indian Defence
opening-catalan-opening = Catalan Opening
opening-kings-indian-defence = King's Indian Defence
opening-grunfeld-defence = Grünfeld Defence
opening-old-indian-defence = Old Indian Defence
opening-benoni-defence = Benoni Defence
opening-benko-gambit = Benko Gambit
opening-budapest-gambit = Budapest Gambit
opening-dutch-defence = Dutch Defence
opening-englund-gambit = Englund Gambit
opening-english-opening = English Opening
opening-english-symmetrical = English, Symmetrical
opening-english-reversed-sicilian = English, Reversed Sicilian
opening-zukertort-opening = Zukertort Opening
opening-reti-opening = Réti Opening
opening-kings-indian-attack = King's Indian Attack
opening-birds-opening = Bird's Opening
opening-larsens-opening = Larsen's Opening
opening-polish-opening = Polish Opening
opening-benkos-opening = Benko's Opening
opening-grobs-attack = Grob's Attack
opening-van-geet-opening = Van Geet Opening
opening-vant-kruijs-opening = Van't Kruijs Opening
opening-mieses-opening = Mieses Opening

## Tetris and Puyo: play and replays

margin = Margin
player-short = { $number }P
rows-sent = { $count } sent
round-won = Win!
round-lost = Lose
lead = Lead { $gap }
ghost = Ghost
ghost-out = Out
get-ready = Get ready
playing = Playing
figure-pairs = Pairs
figure-pair-pace = Pairs a second
best-chain = Best chain
figure-popped = Popped
figures-play = Play
lines = Lines
figure-pieces = Pieces
figure-pace = Pieces a second
figure-keys = Keys a piece
figure-faults = Finesse faults
figure-singles = Singles
figure-doubles = Doubles
figure-triples = Triples
figure-quads = Quads
figure-spins = Spins
figure-perfect = Perfect clears
figure-combo = Best combo
figures-clears = Clears
line-count = { $count ->
        [one] 1 line
       *[other] { $count } lines
    }
figures-of = { $name }: { $heading }
splits = Splits
splits-ghost = Splits against ghost
splits-best = Splits against best
figures = Figures
no-best-replay = The best game's replay can't be opened.
first-wins = 1P wins!
second-wins = 2P wins!
finished = Finished!
game-over = Game over
time-up = Time's up!
you-win = You win!
pps = PPS
faults = Faults
you-win-match = You win, { $rounds }
wins-match = { $name } wins, { $rounds }
play-on = Play on
review = Review
replay = Replay
race-best = Race best
score-unsaved = Could not be saved
best-yet = Your best yet
place-of-ten = Number { $place } of your ten best
seed-and-streak = { $seed }, streak { $days }
seconds = { $count } s
race-level = Level with the ghost
race-won = You win by { $margin }
race-lost = Ghost wins by { $margin }
split-on-best = { $gap } on best
split-on-ghost = { $gap } on ghost
rounds-status = Rounds { $rounds }
you-win-round = You win the round
wins-round = { $name } wins the round
race-status = Ghost race, lead { $lead }
rocks-waiting = { $count ->
        [one] 1 rock
       *[other] { $count } rocks
    } waiting
rows-waiting = { $count ->
        [one] 1 row
       *[other] { $count } rows
    } waiting
split-status = Split { $gap }
race = Race
copy-link = Copy link
viewer-play = Play
previous-piece = Previous piece
next-piece = Next piece
seek-bar = Seek bar
share = Share
share-short = Share
save-replay = Save as a file
replay-copied = Link copied. Whoever opens it can watch this game.
over-here = The game is over here. Go back a piece or more first.
replay-end = The end
replay-playing = Playing
replay-paused = Paused at { $time } of { $length }, piece { $piece }
replay-of = Replay of { $title }
you = You
player-number = Player { $number }
progress-lines = { $lines ->
        [one] 1 line
       *[other] { $lines } lines
    }, { $score } points
progress-level = Level { $level }, { $score } points

## Tetris

level-up = Level { $level }
option-level = Start level
option-rival = Rival plays
tetris-title = Tetris
puyo-title = Puyo
tetris-marathon = Marathon
tetris-marathon-summary = Clear 150 lines to win
tetris-sprint = Sprint
tetris-sprint-summary = Lines against the clock
tetris-ultra = Ultra
tetris-ultra-summary = Score before time is up
tetris-dig = Dig
tetris-dig-summary = Clear the garbage quickly
tetris-daily = Daily
tetris-daily-summary = Today's pieces, 50 lines
tetris-classic = Classic
tetris-classic-summary = 1988 scoring, no hold
tetris-zen = Zen
tetris-zen-summary = No end, and no way to lose
tetris-survival = Survival
tetris-survival-summary = Outlast the rising garbage
tetris-master = Master
tetris-master-summary = 200 lines, instant gravity
tetris-custom = Custom
tetris-custom-summary = Your own rules, as a link
group-endurance = Endurance
group-own-rules = Other rules
option-rows = Rows
option-length = Length
dig-10 = 10
dig-18 = 18
dig-100 = 100
ultra-60 = 1 min
ultra-120 = 2 min
ultra-180 = 3 min
clear-piece-spin = { $piece }-spin
progress-zen = Level { $level }, { $count ->
        [one] 1 line
       *[other] { $lines } lines
    }
tetris-lesson-fill-rows = Fill rows
tetris-lesson-fill-rows-text = Move and turn each falling piece. A full row clears. If the stack reaches the top, the game is over.
tetris-lesson-drop = Drop
tetris-lesson-drop-text = The outline shows where a piece will land. Soft drop hurries it. Hard drop locks it there at once.
tetris-lesson-hold = Hold
tetris-lesson-hold-text = Put a piece aside and swap it back when it fits. You can do that once for each piece.
tetris-lesson-four-at-once = Four at once
tetris-lesson-four-at-once-text = In Marathon, 1, 2, 3 or 4 rows score 100, 300, 500 or 800, times the level. Every 10 rows is a faster level.
tetris-lesson-t-spin = T-spin
tetris-lesson-t-spin-text = Turn a T into a slot with three corners filled: 800, 1200 or 1600 for 1, 2 or 3 rows.
tetris-lesson-keep-it-going = Keep it going
tetris-lesson-keep-it-going-text = Clear with piece after piece for a combo. Fours and T-spins back to back earn half as much again.
tetris-lesson-versus = Versus
tetris-lesson-versus-text = Doubles, triples, quads, T-spins and combos send rows to your rival. The meter shows rows that wait for you: attack to cancel them.
tetris-lesson-finesse = Finesse
tetris-lesson-finesse-text = Hold a key to reach the wall, and turn the short way. A piece that takes more presses than it needs is a fault. PPS is pieces a second, and KPP keys a piece.
tetris-lesson-classic = Classic
tetris-lesson-classic-text = Classic pays 100, 400, 900 or 2000 a clear, more at high levels. It has no hold or spins, and ends when a block stays in the top row.
kpp = KPP
apm = APM
app = APP
vs = VS
dug = Dug
figure-apm = Attack a minute
figure-app = Attack a piece
figure-vs = VS score
figure-dug = Garbage cleared
about-pps = PPS is pieces a second: how fast you play. 1 is brisk, and experts pass 3.
about-kpp = KPP is keys a piece, drops and holds included. Tidy play needs about 3.
about-faults = A finesse fault is a piece that took more moves and turns than its place needs.
about-apm = APM is attack a minute: the rows of garbage that your clears are worth.
about-app = APP is attack a piece: how much you make of each. Quads alone give about 0.5.
about-vs = VS is the rows that you attack with, plus those of garbage that you clear, in 100 seconds.
about-dug = Dug is the rows of garbage that you have cleared.
figures-beside = Figures beside the field
shown-never = Never
shown-versus = In versus
faults-short = Fault
lines-left = Left
limit = Limit
editor-paint = Paint
editor-queue = Queue
editor-grey = Grey
editor-erase = Erase
editor-clear = Clear
editor-erasing = Drag to erase
editor-painting = Drag to paint or erase
editor-holding = Pick the piece to hold
editor-queueing = Pick the pieces in order
editor-grey-cell = grey
editor-random = random
editor-cell = Column { $column }, row { $row }: { $block }
editor-status = Practice editor
editor-tabs = Tabs
editor-pen = Pen
editor-pen-keys = Arrows Space
editor-pages = Pages
editor-pieces = Pieces
left-off = Where you left off
fumen-copied = Fumen copied.
bad-fumen = Bad fumen: { $cause }.
piece-count = { $count ->
        [one] 1 piece
       *[other] { $count } pieces
    }
page-of = Page { $page } of { $count }
hint-place = Hint: { $piece } from column { $column }
hint-hold = Hint: hold, then { $piece } from column { $column }
hint-none = No place is left
finesse-retry = { $pressed ->
        [one] 1 press
       *[other] { $pressed } presses
    }, but it needs { $needed }. Again!
nothing-to-undo = Nothing to undo
nothing-to-redo = Nothing to redo
no-room = No room for a piece
copy-fumen = Copy fumen
paste-fumen = Paste fumen
previous-page = Prev page
next-page = Next page
gravity = Gravity
retry-option = Finesse retry
garbage-now = Take four rows now
link-copied = Link copied.
tools-status = Practice tools
solver-lines = { $count ->
        [one] 1 line
       *[other] { $count } lines
    }
solver-searching = Searching with { $pieces }…
solver-none = There is none with { $pieces }.
solver-unknown = Not known: the search with { $pieces } is too large to finish.
solver-all = { $count ->
        [one] 1 solution
       *[other] { $count } solutions
    } with { $pieces }, in { $lines }.
solver-some = { $count } or more solutions with { $pieces }, in { $lines }.
solver-counting = Working out the chance with the pieces to come…
solver-chance = Chance with the pieces to come, in { $lines }: { $percent }% ({ $cleared } of { $queues } queues).
solver-chance-least = Chance with the pieces to come, in { $lines }: at least { $percent }%. The search is too large to finish.
solver-chance-unknown = The chance with the pieces to come is not known: the search is too large to finish.
solver-too-far = The next is too many pieces away to work out its chance.
solver-garbage = The garbage that waits is left out.
solver-place = { $number } of { $count }
solver-follow = Follow it
solver-piece = { $piece } from column { $column }
plan-place = { $count } to go: { $piece } from column { $column }
plan-hold = { $count } to go: hold, then { $piece } from column { $column }
plan-undo-hold = { $count } to go: undo the hold to get { $piece }
plan-left = That left the solution. Undo goes back to it
error-pattern-empty = it names no piece
error-pattern-stray = { $letter } has no meaning there (try IOTSZJL, *p7 or [SZO]p2)
error-pattern-unclosed = a [ has no ]
error-pattern-repeated = a set in brackets has { $piece } twice
error-pattern-empty-set = a set in brackets has no piece in it
error-pattern-count = a p there needs a number from 1 to { $most }
error-pattern-uneven = one part has { $first } pieces and another has { $other }
error-pattern-pieces = its queues have more than { $most } pieces
error-pattern-queues = it has more than { $most } queues
clear-back-to-back = Back to back
clear-mini = Mini T-spin
clear-spin = T-spin
clear-single = Single
clear-double = Double
clear-triple = Triple
clear-quad = Quad
clear-combo = Combo { $count }
clear-perfect = Perfect clear
tetris-status = Score { $score }. Lines { $lines }. Level { $level }.
rows-left = Rows left { $count }

## Tetris: rules, custom games and progress

rule-rules = Rules
rule-lines = Lines
rule-dig = Dig
rule-seconds = Time limit
rule-gravity = Gravity
rule-lock = Lock delay
rule-entry = Entry delay
rule-clear = Clear delay
rule-previews = Previews
rule-hold = Hold
rule-ghost = Ghost piece
rule-randomizer = Randomizer
rule-kicks = Kicks
rule-spins = Spins
rule-attack = Attack
rule-combos = Combos
rule-single = Single
rule-double = Double
rule-triple = Triple
rule-quad = Quad
rule-spin-single = Spin single
rule-spin-double = Spin double
rule-spin-triple = Spin triple
rule-garbage = Garbage
rule-messiness = Messiness
rule-stack = Stack
about-rules = League has the kicks, spins and attack of ranked play.
about-lines = Clear so many to finish.
about-dig = Clear so many rows of garbage to finish.
about-seconds = With lines or rows to clear, it is the most that you may take.
about-gravity = In rows a second. Rising gains a level every ten lines.
about-lock = Frames before a piece on the ground locks.
about-entry = Frames between two pieces.
about-clear = Frames that a clear adds to that.
about-previews = The coming pieces that you see.
about-hold = Whether a piece can be put aside.
about-ghost = Whether the landing place shows.
about-randomizer = A bag has each piece once, or twice.
about-kicks = Where a blocked turn may move the piece.
about-spins = With All, any piece that turns into a place where it is stuck is a mini.
about-attack = League multiplies combos, and has the surge.
about-combos = Whether combos add to an attack.
about-garbage = Rows a minute that nobody has sent.
about-messiness = How often the hole moves within an attack.
about-stack = A fading stack comes back with each clear.
about-table = The rows that each clear sends
value-off = Off
value-on = On
value-guideline = Guideline
value-league = League
value-endless = Endless
value-instant = Instant
value-level = By level
value-rising = Rising
value-shrinking = Shrinking
value-bag = 7-bag
value-random = Random
value-srs = SRS
value-t = T only
value-visible = Visible
value-fading = Fading
value-invisible = Invisible
value-double-bag = 14-bag
value-srs-plus = SRS+
value-all-mini = All
row-count = { $count ->
        [one] 1 row
       *[other] { $count } rows
    }
a-second = { $count }/s
a-minute = { $count }/min
custom-save = Save as
custom-play = Play
custom-friend = With a friend
custom-reset = Reset
custom-saved = Your saved games
progress = Progress
progress-none = Nothing played yet
progress-lifetime = All your Tetris
trend-faults = Faults in 100 pieces
trend-attack = Versus APM
trend-status = { $title }, latest first: { $values }
figure-presses = Keys
figure-attack = Attack
pace-chart = Pace in PPS
pace-chart-best = Pace, best game dim
time-went = Where the time went
time-thinking = Before a key
time-steering = Steering
time-between = Between pieces
time-slowest = Slowest: piece { $number }
time-share = { $time }, { $percent }%
faults-heading = Faults, with the best keys
fault-place = #{ $number } { $piece }, column { $column }
fault-keys = { $count ->
        [one] 1 key
       *[other] { $count } keys
    }
faults-more = And { $count } more
stroke-none = Just drop it
stroke-left = Tap ←
stroke-right = Tap →
stroke-left-wall = Wall ←
stroke-right-wall = Wall →
stroke-clockwise = Turn →
stroke-anticlockwise = Turn ←

## Puyo

all-clear = All clear!
chain-banner = { $number } chain
option-colours = Colours
puyo-endless = Endless
puyo-endless-summary = It quickens as you play
puyo-rocks = Rocks
puyo-rocks-summary = Rocks keep dropping in
puyo-lesson-pop-four = Pop four
puyo-lesson-pop-four-text = Four or more of a colour that touch will pop. If the marked cell at the top fills, the game is over.
puyo-lesson-a-chain-1 = A chain: 1
puyo-lesson-a-chain-1-text = Stack three reds. Stack three greens beside them, and put a fourth green on top of the reds.
puyo-lesson-a-chain-2 = A chain: 2
puyo-lesson-a-chain-2-text = Drop one more red against the reds. They pop, and the green on top falls.
puyo-lesson-a-chain-3 = A chain: 3
puyo-lesson-a-chain-3-text = It lands by the other greens, and they pop too. That is a chain of two: 360 points, not 80.
puyo-lesson-longer = Longer
puyo-lesson-longer-text = Add more steps the same way. Three links score 1,000 and five score 4,840. Try it in Practice.
puyo-lesson-rocks = Rocks
puyo-lesson-rocks-text = A rock goes only when a puyo beside it pops. Your chains send rocks to a rival, and cancel those that wait above your field.
hint-above = Hint: column { $column }, with the partner above.
hint-right = Hint: column { $column }, with the partner to the right.
hint-below = Hint: column { $column }, with the partner below.
hint-left = Hint: column { $column }, with the partner to the left.
hint-goal = Goal: { $form }, { $links } links
form-option = Hint form
links-option = Hint links
form-free = Free
form-stairs = Stairs
form-sandwich = Sandwich
form-gtr = GTR
numbers-option = Numbers
puyo-red = red
puyo-green = green
puyo-blue = blue
puyo-yellow = yellow
puyo-purple = purple
puyo-rock = rock
puyo-mixed = mixed
link-count = { $count ->
        [one] 1 link
       *[other] { $count } links
    }
chain-held = { $links }: { $count } { $colour } in column { $column }
chain-held-status = The field holds { $links }, set off by { $count } { $colour } in column { $column }
chain-ready = { $links }, ready to pop
chain-ready-status = The field holds { $links }, ready to pop
tool-steps = Steps
steps-status = Steps of the chain
no-chain = There is no chain to step through yet.
link-of = Link { $number } of { $count }
link-pops = { $count } { $colour }: +{ $score }
chain-total = { $score } points in all
editor-rock = Rock
editor-pairing = Pick two colours a pair
undone = Undone
bad-field = That is not a field: { $cause }.
column-full = Column 3 is full
chain = Chain
thinking = Thinking
resumed = Resumed
pair-count = { $count ->
        [one] 1 pair
       *[other] { $count } pairs
    }
counter = Counter!
chain-status = Chain { $number }
rocks-fell = { $count ->
        [one] 1 rock
       *[other] { $count } rocks
    } fell
puyo-status = Score { $score }. Best chain { $chain }.

## Chess

option-clock = Clock, minutes
option-side = You play
chess-white = White
chess-black = Black
chess-title = Chess
chess-computer-summary = From beginner to master
chess-two-summary = One screen, or by link
chess-lesson-moving = Moving
chess-lesson-moving-text = Choose a piece to see where it can go, then choose a square. Or drag it. Land on an enemy piece to take it.
chess-lesson-checkmate = Checkmate
chess-lesson-checkmate-text = A king under attack is in check, and must get out of it. If it can't, that is checkmate and the game is over.
chess-lesson-castling = Castling
chess-lesson-castling-text = Move the king two squares toward a rook, if neither has moved and the way is clear and safe. The rook hops over.
chess-lesson-en-passant = En passant
chess-lesson-en-passant-text = A pawn that has just moved two squares can be taken as if it had moved one, on the very next move only.
chess-lesson-promotion = Promotion
chess-lesson-promotion-text = A pawn that reaches the far side becomes a queen, rook, bishop or knight, as you choose.
chess-lesson-draws = Draws
chess-lesson-draws-text = No legal move but no check; the same position three times; fifty moves with no capture or pawn move; or too few pieces to mate.
chess-lesson-keys = Keys
chess-lesson-keys-text = Arrows move and Enter chooses. { $undo } undoes, { $redo } redoes, { $hint } hints and { $flip } flips. { $previous } and { $next } step through the moves, and Home and End go to the first and last. { $pause } pauses, and there you can resign or share. Paste or drop a PGN or FEN to open it.
picker-from = From { $first } of { $count }
picker-skip = Skip { $count }
picker-refused = Can't open game { $number }: { $cause }.
picker-title = Pick a game
picker-status = Pick a game, of { $count }
white-resigns = White resigns
black-resigns = Black resigns
draw-declined = Draw declined
pgn-copied = PGN copied.
ask-resign = Resign?
ask-draw = Draw?
agree-draw = Agree draw
offer-draw = Offer draw
see-board = See the board
chess-progress = Move { $number }, { $side }
hint-move = Hint: { $san }
looking-back = Looking back
promote = Promote to
pgn-and-fen = PGN, FEN
finding-hint = Finding a hint
side-to-move = { $side } to move
promote-status = Promote to { $role }
nowhere = nowhere
selected = Selected { $square }, to go to { $targets }
game-resumed = Game resumed
taken-back = Taken back
paste-game = Paste a game
copy-pgn = Copy PGN
save-pgn = Save PGN
copy-fen = Copy FEN
open-file = Open a file
fen-copied = FEN copied.
role-pawn = pawn
role-knight = knight
role-bishop = bishop
role-rook = rook
role-queen = queen
role-king = king
# In moves on the screen: king, queen, rook, bishop and knight.
piece-letters = KQRBN
square-white = { $square }, white { $role }
square-black = { $square }, black { $role }
move-en-passant-check = En passant, check
move-en-passant = En passant
move-check = Check
move-castled = Castled
move-played = { $side } played { $san }: { $role } { $from } to { $to }
move-passed = { $side } passed
move-takes = takes { $role }
move-promotes = becomes { $role }
white-wins = White wins
chess-draw = Draw
black-wins = Black wins
ending-checkmate = Checkmate
ending-stalemate = Stalemate
ending-repetition = Threefold repetition
ending-fifty-moves = Fifty-move rule
ending-material = Insufficient material
black-resigned = Black resigned
white-resigned = White resigned
ending-agreement = By agreement
ending-timeout = Out of time
ending-timeout-drawn = Out of time, but no mate
ending-recorded = As recorded
with-help = With help
verdict-with-help = { $verdict }, with help
table-with-help = with help
settings-pieces = Chess pieces
pieces-classic = Classic
pieces-bold = Bold
analyse = Analyse
analysis = Analysis
analysis-summary = Explore with the engine
chess-lesson-analysis-text = Move for both sides, from any past position: another move begins a variation. 1, 2 and 3 play the engine's lines, and { $hint } hides them. V goes to the next variation, { $new } writes a comment, and Delete removes the move. The rest is under Tools.
analysis-start = Start
analysis-advice = Move a piece, or paste a PGN or a FEN.
analysis-depth = Depth { $depth }
analysis-clock = Clock { $clock }
analysis-in-variation = In a variation
analysis-line = Line { $number }: { $score }, { $moves }
analysis-refused = Not added, since then { $cause }.
analysis-deleted = Deleted. Undo brings it back.
analysis-replaced = Position set. Undo brings back what was there.
engine = Engine
engine-off = Engine off
comment = Comment
comment-advice = Type a comment
comment-full = A comment has { $most } characters at most.
capitals = Caps
mark = Mark
no-mark = None
next-variation = Next variation
promote-variation = Promote variation
delete-from-here = Delete from here
edit-position = Edit position
play-from-here = Play from here
not-in-variation = This move is on the main line already.
no-variations = There is no other move here.
no-move-yet = Go to a move first.
editor-eraser = Eraser
editor-piece = { $side } { $role }
editor-castling = { $side } { $castling }
editor-refused = That position can't be played: { $cause }.

## The coach: lessons, puzzles, trainers and drills

mode-learn = Lessons
mode-learn-summary = Learn by playing
mode-puzzles = Puzzles
mode-puzzles-summary = Always new, at your level
mode-drills = Drills
mode-drills-summary = Mend your own mistakes
mode-openers = Openers
mode-openers-summary = Learn the first bag
mode-finesse = Finesse
mode-finesse-summary = Use fewer presses
note-level = Level { $level }
note-due = { $count } due
welcome = New here? Take a one-minute lesson
welcome-short = One-minute lesson
skip = Skip
course-progress = { $done } of { $count } lessons done
course-start = Start
course-done = Course done
lesson-done = Well done
lessons = Lessons
medal = Medal
medal-none = No medal yet
medal-bronze = Bronze
medal-silver = Silver
medal-gold = Gold
medal-for-silver = Silver: without Show
medal-for-gold = Gold: first try, no hint
watch = Watch how it is done.
now-you-try = Now you try.
hint-went-back = Back to where the hint can help.
pieces-left = Pieces { $queue }
piece-held = Holding { $piece }
goal-lines = Clear { $count ->
        [one] a row
       *[other] { $count } rows
    }
goal-quad = Clear four rows at once
goal-spin = Make a T-spin { $count ->
        [1] single
        [2] double
       *[3] triple
    }
goal-mini = Make a mini T-spin
goal-back-to-back = Clear back to back
goal-combo = Clear { $count } times in a row
goal-perfect-clear = Empty the field
goal-dig = Clear every grey row
goal-no-holes = Stack them with no holes
goal-finesse = Use the fewest presses
goal-build = Build the shape
goal-sound = Find a better move
goal-chain = { $count ->
        [one] Pop a group
       *[other] Fire a chain of { $count }
    }
goal-all-clear = Empty the field
goal-rocks = Clear every rock
goal-answer = Cancel all { $count } rocks
goal-line = Find the best move
goal-mate = Mate { $count ->
        [one] in one move
       *[other] within { $count } moves
    }
goal-captures = { $count ->
        [one] Take the pawn
       *[other] Take all in { $count } moves
    }
miss-out-of-pieces = No pieces are left. Try again.
miss-out-of-pairs = No pairs are left. Try again.
miss-out-of-moves = No moves are left. Try again.
miss-topped-out = That reached the top. Try again.
miss-misplaced = That is not its place. Try again.
miss-covers-cell = That covers an empty cell. Try again.
miss-short-chain = { $count ->
        [one] That was only one link.
       *[other] That was only { $count } links.
    } Try again.
miss-rocks-fell = Some rocks got through. Try again.
miss-wrong-move = That is not the move. Try again.
miss-stalemate = That is stalemate, a draw. Try again.
miss-same-move = That is what you played in the game.
press-with = { $action }: { $keys }
press-left = Move left
press-right = Move right
press-soft-drop = Lower it
press-hard-drop = Drop it
press-hold = Set it aside
press-either = { $one } or { $other }
finding-puzzle = Finding a puzzle…
puzzle-title = Puzzle, level { $level }
puzzle-pieces = Use these pieces, in this order.
puzzle-pieces-hold = Use these pieces. You may hold.
puzzle-pairs = Use these pairs, in this order.
puzzle-white = White to move and win.
puzzle-black = Black to move and win.
solved = Solved
first-try = At the first try
your-level = Your level
learned = Learned
opener-tki = TKI
opener-pco = Perfect clear
opener-mko = MKO
opener-dt-cannon = DT Cannon
opener-ajanba = Ajanba
opener-pelican = Pelican
opener-own = Your fumen
opener-new-bag = New bag
opener-paste = Paste fumen
opener-allowed = This bag allows
opener-others = With another bag
opener-status = Bag { $bag }. { $count ->
        [0] It allows none
       *[other] It allows { $openers }
    }
opener-builds = { $builds } of { $needed } clean builds
opener-clean-builds = Clean builds
opener-built = Built
opener-outlined = Follow the outlines, and hold when the outline is another piece's.
opener-by-heart = Build it from memory. It may be mirrored.
opener-no-outlines = Next: from memory
finesse-words = Drop each piece on its outline. Your worst places come most.
flawless = Flawless
round-done = Round done
drill = Drill
drill-words = You went wrong here. { $kind }.
drill-returns = { $days ->
        [0] Only a first try counts: it comes back today
        [one] It comes back tomorrow
       *[other] It comes back in { $days } days
    }
drills-due = Still due
drills-none = No drills yet. Finish a game of Tetris, Puyo or chess and choose Review: its worst mistakes come here, until you play them right.
drills-start = { $count ->
        [one] Play 1 drill
       *[other] Play { $count } drills
    }
drills-next = Nothing is due. The next drill comes { $days ->
        [one] tomorrow
       *[other] in { $days } days
    }.
drills-all-learned = You have learned every drill. Review another game for more.
drills-deck = { $open } to learn, { $learned } learned
drills-trends = { $game }: mistakes per 100 moves
trend-shrinking = Shrinking
trend-growing = Growing
trend-steady = Steady
kind-holes = Holes
kind-surface = Rough stack
kind-height = Too high
kind-clears = Missed clears
kind-spins = Missed T-spins
kind-buried = Buried chains
kind-fired-short = Fired too soon
kind-defence = No answer
kind-crowding = Crowded entry
kind-mates = Mates
kind-lost-pieces = Lost pieces
kind-forks = Forks
kind-missed-wins = Missed captures
kind-position = Weak moves

## Tetris: the course

chapter-tetris-basics = First moves
learn-tetris-first-steps = First steps
learn-tetris-first-steps-text = Steer each piece to the dotted place. A full row disappears.
learn-tetris-turning = Turn both ways
learn-tetris-turning-text = One turn to the left is quicker than three to the right.
learn-tetris-steps = S and Z
learn-tetris-steps-text = Stood upright, an S or a Z sits on a step. They are mirror images.
learn-tetris-hold = Hold
learn-tetris-hold-text = This S has no good place. Put it aside, and play the next piece.
learn-tetris-swap = Swap back
learn-tetris-swap-text = Hold again to swap the falling piece for the one that you kept.
learn-tetris-tuck = Tuck it under
learn-tetris-tuck-text = A soft drop lowers the piece and leaves it free to slide under a ledge.
chapter-tetris-stacking = Stacking
learn-tetris-flat = Lay them flat
learn-tetris-flat-text = A covered cell is hard to get back. Lay each piece on its flat side.
learn-tetris-room-for-all = Room for S and Z
learn-tetris-room-for-all-text = S and Z never fit a flat floor. Look ahead, and leave each a step.
learn-tetris-whole-bag = A whole bag
learn-tetris-whole-bag-text = Pieces come in bags of all seven. Hold the one that comes too soon.
learn-tetris-quad = Four at once
learn-tetris-quad-text = Four rows at once score most. Hold the I until all four are ready.
learn-tetris-well = Keep a well
learn-tetris-well-text = Fill nine columns, and keep the tenth open for the I.
learn-tetris-skim = Skim the top
learn-tetris-skim-text = A piece may cross the well if it clears its own rows. The stack gets lower too.
chapter-tetris-finesse = Finesse
learn-tetris-walls = To the wall
learn-tetris-walls-text = Finesse is using the fewest presses. Keep a direction down: it counts as one.
learn-tetris-tap-back = There and back
learn-tetris-tap-back-text = For a place near the wall, go all the way and tap back once.
learn-tetris-short-turns = The short turn
learn-tetris-short-turns-text = Never turn three times. One turn the other way does the same.
learn-tetris-upright = Upright pieces
learn-tetris-upright-text = I, S and Z stand up further left after a left turn, and further right after a right one.
chapter-tetris-digging = Digging
learn-tetris-dig = Garbage
learn-tetris-dig-text = Grey rows have one gap each. Fill the top gap to reach the next.
learn-tetris-keep-open = Mind the next gap
learn-tetris-keep-open-text = See where the next gap is, and leave nothing above it.
learn-tetris-lid = Lift the lid
learn-tetris-lid-text = When a gap is covered, clear the row that covers it first.
learn-tetris-cheese = A row a piece
learn-tetris-cheese-text = Each piece can clear a row here, if none of them blocks a later gap.
chapter-tetris-spins = T-spins
learn-tetris-spin-double = T-spin double
learn-tetris-spin-double-text = Lower the T upright into the slot, and turn it under the ledge. It sends four rows.
learn-tetris-spin-single = T-spin single
learn-tetris-spin-single-text = It is a spin when the last move is a turn and three corners of the T are filled.
learn-tetris-ledge = Add the ledge
learn-tetris-ledge-text = This slot lacks its ledge. Hang a piece over one corner, and then spin.
learn-tetris-slot = Make the slot
learn-tetris-slot-text = A flat Z can fill the row and make the ledge at once.
learn-tetris-spin-mini = Mini T-spin
learn-tetris-spin-mini-text = Lay the T against the wall and turn it in. A mini is weak, but keeps back to back going.
learn-tetris-spin-triple = T-spin triple
learn-tetris-spin-triple-text = Slide the T under the roof, and turn. It is kicked two rows down, and sends six.
learn-tetris-roof = Add the roof
learn-tetris-roof-text = A triple needs a roof over its slot, with one free row under it.
chapter-tetris-attack = Back to back and combos
learn-tetris-back-to-back = Back to back
learn-tetris-back-to-back-text = A spin or a quad is worth more after another, if no plain clear comes between.
learn-tetris-two-spins = Two spins
learn-tetris-two-spins-text = When the upper slot is cleared, its ledge drops onto the lower one.
learn-tetris-combo = A combo
learn-tetris-combo-text = Clear a row with every piece, and each clear sends more than the last.
learn-tetris-four-wide = Four wide
learn-tetris-four-wide-text = With three blocks left in a well four wide, most pieces clear one row and leave three again.
chapter-tetris-openers = Openers
learn-tetris-tki = TKI
learn-tetris-tki-text = When the I comes early, lay it flat. The first bag then ends in a T-spin double.
learn-tetris-mko = MKO
learn-tetris-mko-text = When J and L come early, lay them down with a gap. The second bag adds the ledge.
learn-tetris-dt-base = DT Cannon: base
learn-tetris-dt-base-text = The first bag of the DT Cannon leaves the third column open.
learn-tetris-dt-cannon = DT Cannon: fire
learn-tetris-dt-cannon-text = J and L roof the slot. A double then opens the way for a triple.
chapter-tetris-perfect = Perfect clears
learn-tetris-two-rows = An empty field
learn-tetris-two-rows-text = Leave nothing behind, and you send ten rows. Two pieces of a kind can make a box.
learn-tetris-pc-base = The PC opener
learn-tetris-pc-base-text = Build a box on the left and a slope on the right. Keep the I in hold.
learn-tetris-first-pc = First perfect clear
learn-tetris-first-pc-text = Four pieces fill what is left. The first slides under the Z.
learn-tetris-own-pc = On your own
learn-tetris-own-pc-text = The same opener, with other pieces. Start with the cell under the Z.

## Puyo: the course

chapter-puyo-popping = Popping
learn-puyo-four = A group of four
learn-puyo-four-text = Four of one colour that touch will pop. Corners do not count.
learn-puyo-turn = Turn the pair
learn-puyo-turn-text = One puyo swings round the other. Turn twice to put it underneath.
learn-puyo-split = Split the pair
learn-puyo-split-text = A pair that lies across two heights comes apart, and each half falls.
learn-puyo-sort = Sort the colours
learn-puyo-sort-text = Keep each colour together, and look at the pairs to come.
learn-puyo-rocks = Rocks
learn-puyo-rocks-text = Rocks join no group. One goes when a puyo next to it pops.
chapter-puyo-stairs = Stairs
learn-puyo-chain = A chain
learn-puyo-chain-text = Pop the reds. The green then falls, and pops too: that is a chain.
learn-puyo-key = The key puyo
learn-puyo-key-text = Put the fourth green on top of the reds, where it will fall into place.
learn-puyo-stairs = Stairs
learn-puyo-stairs-text = Each column of three carries the key for the column to its right.
learn-puyo-build-stairs = Build the stairs
learn-puyo-build-stairs-text = First the columns, then the keys, and last the red that sets it off.
learn-puyo-two-and-two = Two and two
learn-puyo-two-and-two-text = A step can also be two puyos, with two more that fall beside them.
learn-puyo-four-steps = Four steps
learn-puyo-four-steps-text = Finish the columns, give each its key, and fire.
chapter-puyo-sandwich = Sandwich
learn-puyo-sandwich = A sandwich
learn-puyo-sandwich-text = Here a red lies between greens. When it pops, they meet.
learn-puyo-filling = Add the filling
learn-puyo-filling-text = Put a red on the greens, and a green on that red.
learn-puyo-three-layers = Three layers
learn-puyo-three-layers-text = Each colour is the filling of the next column.
learn-puyo-four-layers = Four layers
learn-puyo-four-layers-text = Lay the fillings across, and then close each column.
chapter-puyo-gtr = GTR and tails
learn-puyo-gtr = GTR
learn-puyo-gtr-text = This corner fires from its top left, and leaves room to build above and beside it.
learn-puyo-build-gtr = Build the GTR
learn-puyo-build-gtr-text = Two greens lie on the floor, under a red L. Two more greens wait beside it.
learn-puyo-floor = Along the floor
learn-puyo-floor-text = Carry the chain on to the right, with yellows under blues.
learn-puyo-tail = A tail
learn-puyo-tail-text = A tail is made of what falls when the last link pops. Put a yellow on the blues.
learn-puyo-long-tail = A longer tail
learn-puyo-long-tail-text = Reds on the right will fall together once the yellows have gone.
learn-puyo-fold = Build on top
learn-puyo-fold-text = Put a yellow between the reds and their fourth. The chain then starts a link sooner.
learn-puyo-six = A chain of six
learn-puyo-six-text = Five links are ready. Add one on top, and fire.
chapter-puyo-versus = Against a rival
learn-puyo-all-clear = All clear
learn-puyo-all-clear-text = Empty the field, and your next chain sends thirty more rocks.
learn-puyo-answer = Answer an attack
learn-puyo-answer-text = Rocks wait above the field. A chain of your own cancels them before they fall.
learn-puyo-big-answer = A big answer
learn-puyo-big-answer-text = Three links cancel only 14 rocks. You have time to add a fourth.
learn-puyo-dig-out = Dig it out
learn-puyo-dig-out-text = Rocks have buried the reds. Pop something beside them to get through.

## Chess: the course

chapter-chess-moves = The moves
learn-chess-rook = The rook
learn-chess-rook-text = A rook goes any distance along a row or a column. It captures where it lands.
learn-chess-bishop = The bishop
learn-chess-bishop-text = A bishop goes any distance along a diagonal, so it never leaves its colour.
learn-chess-queen = The queen
learn-chess-queen-text = The queen moves as a rook or as a bishop.
learn-chess-knight = The knight
learn-chess-knight-text = A knight jumps two squares one way and one square across.
learn-chess-king = The king
learn-chess-king-text = The king takes one step in any direction, but never onto an attacked square.
learn-chess-pawn = The pawn
learn-chess-pawn-text = A pawn steps forward, or two squares on its first move. It captures diagonally.
learn-chess-check = Out of check
learn-chess-check-text = Your king is attacked. You must move it, block the attack, or take the attacker.
learn-chess-castling = Castling
learn-chess-castling-text = Move the king two squares toward its rook, and the rook hops over. Neither may have moved.
learn-chess-en-passant = En passant
learn-chess-en-passant-text = This pawn has just gone two squares. Right now, yours may take it as if it had gone one.
chapter-chess-mates = Checkmate
learn-chess-back-rank = Checkmate
learn-chess-back-rank-text = A check with no way out wins the game. This king is walled in by its own pawns.
learn-chess-promotion = Promotion
learn-chess-promotion-text = A pawn that reaches the far row becomes a queen, or any other piece but a king.
learn-chess-support = With support
learn-chess-support-text = A queen can mate from right beside the king, if another piece protects her.
learn-chess-stalemate = Not stalemate
learn-chess-stalemate-text = A side that has no move and is not in check draws. Make sure that you give check.
learn-chess-ladder = Two rooks
learn-chess-ladder-text = One rook guards a row while the other checks on the next. Walk the king to the edge.
learn-chess-king-and-queen = King and queen
learn-chess-king-and-queen-text = Shut the king in on the edge, leave it a move, and bring your own king up.
learn-chess-king-and-rook = King and rook
learn-chess-king-and-rook-text = Cut off the escape, so that the kings must face each other. Then check along the edge.
chapter-chess-tactics = Tactics
learn-chess-free-piece = A free piece
learn-chess-free-piece-text = Before each move, look for a piece that nothing protects.
learn-chess-fork = The fork
learn-chess-fork-text = Attack two pieces at once, and only one can get away.
learn-chess-double-attack = Check and attack
learn-chess-double-attack-text = A check must be answered. Find one that attacks the rook too.
learn-chess-pin = The pin
learn-chess-pin-text = The knight shields its king, so it may not move. Attack it with something small.
learn-chess-skewer = The skewer
learn-chess-skewer-text = Check the king along a line, and take what stands behind it.
learn-chess-discovery = Discovered attack
learn-chess-discovery-text = Your bishop hides your rook. Move it away with check.
learn-chess-sacrifice = A sacrifice
learn-chess-sacrifice-text = Only the rook guards the back row. Any price is worth paying for mate.
learn-chess-smothered = Smothered mate
learn-chess-smothered-text = Force the rook to take the last free square, and the knight does the rest.

## Rivals, trophies and the day's tasks

rival-chick = Pip
rival-frog = Moss
rival-rabbit = Clover
rival-cat = Mitts
rival-bear = Bruno
rival-fox = Ember
rival-owl = Sage
rival-robot = Zenith
rival-level = { $level } { $name }
ladder = Ladder
ladder-progress = { $game }: { $beaten } of { $count } beaten
ladder-wins = Level { $level }{ $wins ->
        [0] {""}
        [one] , beaten once
       *[other] , beaten { $wins } times
    }
ladder-draw = Level { $level }: aim to draw
trophies = Trophies
earned = Earned
drill-damaged = A damaged drill was taken out of the deck.
trophy-earned = New trophy: { $name }
medal-next = { $medal ->
        [1] Bronze
        [2] Silver
       *[3] Gold
    } at { $mark }
unlocks-skin = Unlocks the { $name } blocks
unlocks-scene = Unlocks the { $name } scene
trophy-bricklayer = Bricklayer
trophy-bricklayer-task = Clear 500 lines in all
trophy-sprinter = Sprinter
trophy-sprinter-task = Sprint 40 lines in under two minutes
trophy-long-run = Long run
trophy-long-run-task = Finish a Marathon
trophy-regular = Regular
trophy-regular-task = Play the Daily seven times
trophy-graduate = Graduate
trophy-graduate-task = Finish every lesson
trophy-champion = Champion
trophy-champion-task = Beat Zenith without help
trophy-lucky-seven = Lucky seven
trophy-lucky-seven-task = Fire a chain of seven in Endless or Rocks
trophy-club-player = Club player
trophy-club-player-task = Beat Clover, or anyone stronger, without help
trophy-tactician = Tactician
trophy-tactician-task = Solve a puzzle of level 5 at the first try
trophy-stalwart = Stalwart
trophy-stalwart-task = Hold Zenith to a draw
settings-scenery = Scenery
settings-skin = Blocks
scene-changing = By level
scene-blossom = Blossom
scene-storm = Storm
scene-dunes = Dunes
scene-nebula = Nebula
skin-bevel = Bevel
skin-flat = Flat
skin-glass = Glass
skin-brick = Brick
skin-gem = Gem
skin-neon = Neon
today = Today
today-count = Today { $done }/3
today-status = { $done } of 3 done
today-heading = Quadcade, { $date }
today-daily = It keeps your streak
today-score = Score { $score }
today-puzzle = The puzzle of the day
today-drills = { $count ->
        [0] None due
       *[other] { $count } due
    }
today-streak = { $days ->
        [0] No streak yet
        [one] 1 day in a row
       *[other] { $days } days in a row
    }
today-all-done = All done. There are new ones tomorrow.
today-copied = Today's result is copied.

## Tic-tac-toe

tictactoe-title = Tic-tac-toe
tictactoe-computer-summary = Level 3 never loses
tictactoe-two-summary = Take turns on one screen
tictactoe-lesson-three-in-a-row = Three in a row
tictactoe-lesson-three-in-a-row-text = Take turns to mark a cell. Three of your marks in a row, a column or a diagonal win. The first move alternates between rounds.
tictactoe-lesson-two-threats = Two threats
tictactoe-lesson-two-threats-text = Make two lines of two at once, and only one can be blocked. A full board with no line is a draw.
tictactoe-lesson-keys = Keys
tictactoe-lesson-keys-text = 1 to 9 mark the cells in reading order. Or move with the arrows and mark with Enter. { $undo } undoes, and { $pause } pauses.
cell-taken = Cell { $number } is taken
mark-played = { $mark } played { $number }, { $place }
new-round = New round
move-count = { $count ->
        [one] 1 move
       *[other] { $count } moves
    }
cell-1 = top left
cell-2 = top
cell-3 = top right
cell-4 = left
cell-5 = centre
cell-6 = right
cell-7 = bottom left
cell-8 = bottom
cell-9 = bottom right
x-wins = X wins
o-wins = O wins
x-to-move = X to move
o-to-move = O to move
winner-x = Winner: X
winner-o = Winner: O
tictactoe-drawn = Nobody gave an inch
computer-wins = Computer wins
congratulations = Congratulations!
computers-turn = The computer's turn
your-turn = Your turn
tictactoe-aim = Three in a row wins
draws = Draws
cell-status = Cell { $number }, { $place }, { $mark }
tally-status = Tally: X { $x }, O { $o }, draws { $draws }

## Live play: the way in, and the lobby

settings-live = Live play
your-name = Your name
name-advice = Type a name
tap-to-type = Tap here to type
space = Space
enter-code = Enter a code
code-advice = 18 letters and digits
servers = Servers
servers-none = None: live play is off
servers-usual = Usual
not-taken = Not taken: { $cause }.
bad-servers = The list of servers has a fault: { $cause }.
live-play-off = Live play is off, since no server is listed. You can add one in Settings, under Servers.
consent-title = Connect?
consent-question = This room is carried by a server that is not on your list:
consent-meaning = It would see your address on the network, but not your name or your game. Connect only if you trust whoever sent the link.
connect = Connect
ticket-not-kept = A reload would lose your seat in this room: { $cause }.
# A name has 16 characters at most.
made-up-name = { $quality } { $animal }
computer-in-room = { $animal } CPU { $level }
name-qualities = Bold Brave Brisk Calm Clever Eager Fair Fond Glad Jolly Keen Kind Lucky Merry Neat Nimble Proud Quick Quiet Sly Spry Sunny Swift Wise
name-animals = Bear Bee Crab Crow Deer Dove Elk Finch Fox Frog Gecko Hare Heron Koala Lark Lynx Mole Moth Newt Otter Owl Panda Seal Wren
one-and-another = { $first } and { $second }
room = Room
room-race = Race
room-connecting = Connecting to the room.
room-no-server = No answer from { $hosts }. Check your connection, or try another network, since some block these servers. Still trying.
room-nobody = Nobody is in this room. Its host may have left, or switched to another app. Wait here, or ask for a new link.
room-full = This room is full, with 24 people. Wait here for a place, or open a room of your own.
room-newer = Your friends have a newer Quadcade. Reload the page or update the program, and open the link again.
room-older = Your friends have an older Quadcade. Ask them to reload the page or update the program, and to send a new link.
room-stranger = Someone with another version of Quadcade is trying to join. Whoever has the older one should reload or update.
room-removed = The host has removed you from this room. You can open one of your own with Play a friend.
room-closed = The host has closed this room. Ask for a new link, or open a room with Play a friend.
room-closed-by-you = You have closed this room.
room-elsewhere = Another window has taken over your seat. Play on there, or reload this one to take it back.
carried-by = Carried, encrypted, by { $hosts }
leave-room = Leave room
ready = Ready
member-ready = Ready
not-ready = Not ready
you-are-ready = Ready!
ready-advice = It starts when all are ready
ready-invite = First send a friend the link
ready-watching = You watch the next match
ready-alone = Now send a friend the link
ready-waiting = Waiting for the others
to-the-match = To the match
match-is-on = It is being played now
watching = Watching
seat-plays = Playing
you-watch = You are watching this match.
reconnecting = Reconnecting
qr-code = QR code
code-is = Code { $code }
invite-copied = Link copied. Send it to a friend.
invite-advice = A friend scans this, or chooses Enter a code on any game's page.
attendance =
    { $players ->
        [one] 1 player
       *[other] { $players } players
    }{ $watchers ->
        [0] {""}
       *[other] , { $watchers } watching
    }
own-name = { $name } (you)
says = "{ $phrase }"
delay = { $ms } ms
with-handicap = handicap { $steps }
add-computer = Add a computer
rules = Rules
change-rules = Game and rules
first-to = First to { $rounds }
at-level = level { $level }
name-and-seat = Name, seat
close-room = Close room
ask-close = Close it?
closing-ends-it = It ends for everyone
rounds-to-win = First to
puyo-colours = Puyo colours
tetris-rules = Tetris rules
room-clock = Clock
about-versus = Up to eight play, and the last one standing wins a round. Each chooses Tetris or Puyo under Name, seat.
about-race = Up to eight get the same Tetris pieces. The first to reach the goal wins a round.
about-chess = Colours alternate. A clock has minutes for each side, plus seconds for each move.
about-tictactoe = X begins, and you take turns at being X.
only-the-host = Only the host can change these.
seat = Seat
member-gone = This player has left the room.
matches-won = Matches won here: { $count }
change-name = Change your name
handicap = Handicap
handicap-attacks = Each step takes a quarter off the attacks that reach this seat.
handicap-time = Each step gives this seat half as much time again.
remove = Remove
ask-remove = Remove?
past-game = { $first } v { $second }
past-games-none = The games that you play with friends in a room are kept here.

## Live play: a match

say = Say
phrase-hello = Hello!
phrase-luck = Good luck!
phrase-nice = Nice one!
phrase-oops = Oops!
phrase-good-game = Good game!
phrase-again = One more?
seat-note = { $name }: { $note }
target = Target
aim-random = Aim: random
aim-attacker = Aim: attacker
aim-seat = Aim: { $name }
placing = #{ $place }
knocked-out = Knocked out, in place { $place }
place-of = Place { $place } of { $seats }
winning-time = Finished in { $time }
match-goes-on = The match goes on
resign = Resign
ask-forfeit = Resign?
ask-leave = Leave?
leaving-forfeits = You lose this match
computer-leaves-too = The computer leaves with you
seat-waits = Your seat waits, but not for long. Play a friend takes you back to it.
rematch = Rematch
wins = { $name } wins
match-drawn = The match is drawn
out-resigned = Resigned
out-left = Left
out-absent = Away too long
out-removed = Removed
out-rules = Broke the rules
out-fast = Clock too fast
out-stalled = Fell behind
you-are = You are { $side }
waiting-for = Waiting for { $name }
take-back = Take back
accept = Accept
decline = Decline
premove = Premove set
draw-offered = Draw offered
offer-declined = Offer declined
draw-to-answer = Agree to a draw?
take-back-offered = Take-back asked
take-back-to-answer = Allow a take-back?

## Errors. Most are causes, which go inside another message

error-too-long = it is longer than { $bytes } bytes
error-not-a-number = { $option } { $value } is not a number from { $first } to { $last }
error-range = { $least } to { $most }
error-not-a-value = { $rule } can't be { $value } (try { $allowed })
error-two-goals = a game has one goal, so set either lines or dig
error-no-name = it needs a name
error-name-taken = another of your games has that name
error-many-customs = you have { $most } saved games, so delete one first
error-ttc-json = line { $line } of the TETR.IO file is damaged
error-ttc-empty = it holds none of TETR.IO's settings
error-ttc-value = the TETR.IO file's { $name } is not from { $least } to { $most }
error-ttc-style = the TETR.IO file's keys are of the unknown style { $style }
error-misplaced-fumen = only tetris/practice starts from a fumen
error-misplaced-field = only puyo/practice starts from a field
error-misplaced-rival = only computer and two-players have a rival
error-mistyped-code = the room's code is mistyped or cut short; check its 18 characters, or ask for the link
error-not-a-broker = { $address } is not a server's address, which starts with wss:// or ws://
error-not-cells = the moves { $moves } are not free cells from 1 to 9, up to the end of a game
error-in-fumen = in the fumen, { $cause }
error-in-field = in the field, { $cause }
error-unknown-game = there is no game { $name } (try { $known })
error-unknown-mode = there is no mode { $name } (try { $known })
error-unknown-option = there is no option { $name } (try { $known })
error-unknown-rival = there is no rival { $name } (try { $known })
error-unknown-lesson = there is no lesson { $name } (try { $known })
error-unknown-opener = there is no opener { $name } (try { $known })
error-no-drill = that drill is not in this device's deck
error-nothing-to-build = the fumen has no pieces that can be played one after another
error-not-places = { $places } is not up to { $most } places, such as Ts3-In1
error-unknown-side = there is no side { $name } (try { $known })
error-no-replay = there is no replay/ link in it
error-replay-cut = the replay is cut short
error-replay-cut-by = the replay is cut short by { $count ->
        [one] a character
       *[other] { $count } characters or more
    }
error-replay-altered = the replay has been altered, and fails its checksum
error-replay-newer = the replay is from a newer version of Quadcade (rules version { $version })
error-replay-long = the replay claims over a day of play, which is the limit
error-replay-large = the replay is over { $megabytes } MB, which is the limit
error-replay-impossible = the replay has been altered into no possible game
error-fumen-pages = it has more than { $most } pages
error-fumen-prefix = it has no v115@ before its data
error-fumen-version = it is v{ $version }, and only v115 and v110 are read (a fumen editor converts it)
error-fumen-stray = character { $place } is { $letter }, which is not a fumen digit
error-page-cut = page { $page } is cut short
error-page-field = page { $page } has a damaged field
error-page-piece = page { $page } has a damaged piece
error-page-comment = page { $page } has a damaged comment
error-tetris-tall = a field has at most { $most } rows
error-tetris-width = row { $row } is not { $width } cells wide
error-tetris-letter = row { $row } has the unknown letter { $letter }
error-puyo-tall = it has { $rows } rows, and a field has at most { $most }
error-puyo-width = row { $row } is { $width } cells wide, not { $right }
error-puyo-letter = row { $row } has the unknown letter "{ $letter }" (use R G B Y P, # and .)
error-puyop-path = that address holds no field, as puyop.com/s/FIELD does
error-puyop-digit = row { $row } has { $letter }, which is not a puyop digit
error-puyop-cell = row { $row } has { $letter }, which holds neither a colour nor a rock
error-puyop-move = move { $number } is not a pair in a place on the field
error-puyop-width = its field is not 6 wide
error-empty = it is empty
error-after-link = { $more } follows the link
error-no-field = the link is not puyop.com/s/FIELD and has no field=
error-fen-long = a FEN is at most { $bytes } bytes long
error-variant = it is the variant { $name }, and only standard chess is played
error-in-fen = in the FEN, { $cause }
error-at-move = at { $side }'s move { $number }, { $cause }
error-no-chess = there is no chess game in it
error-pgn-large = it is larger than { $megabytes } MB
error-pgn-games = it has more than { $most } games
error-pgn-tags = it has more than { $most } tags
error-pgn-plies = the game is longer than { $most } plies
error-pgn-variations = the game and its variations have more than { $most } plies
error-pgn-comments = the game has more than { $megabytes } MB of comments
error-pgn-deep = variations are nested more than { $most } deep
error-pgn-tag = a [ is not closed on its line, within { $bytes } bytes
error-pgn-comment = a { "{" } is never closed
error-pgn-unclosed = a ( is never closed
error-pgn-language = its pieces' letters mean different moves in different languages; write them as K, Q, R, B and N
error-only-an-address = that address holds no moves or position; copy the PGN from its page
error-pgn-brace = a { "}" } closes no comment
error-not-a-side = { $word } is not a side to move, w or b
error-after-fen = { $word } follows the last field
error-not-a-board = { $word } is not a board of 8 ranks
error-not-a-piece = { $word } is not a piece
error-not-a-rank = { $word } is not a rank of 8 squares
error-not-castling = { $word } is not castling rights, of KQkq or -
error-not-en-passant = { $word } is not an en passant square or -
error-not-a-count = { $word } is not a count of moves, from 0 to 65535
error-not-a-move = { $word } is not a move
error-illegal-move = { $word } is not a legal move
error-ambiguous-move = { $word } is ambiguous: more than one piece can make it
error-no-promotion = { $word } needs a piece to promote to, such as =Q
error-tag-among-moves = the tag { $word } is among the moves
error-no-king = { $side } has no king
error-many-kings = { $side } has more than one king
error-pawn-on-edge = { $side } has a pawn on the first or last rank
error-many-pieces = { $side } has more than eight pawns and promoted pieces
error-check-out-of-turn = { $side } is in check, but it is the other side's turn
error-many-checks = { $side } is in check from more than two pieces
error-full = storage is full
error-blocked = the browser blocks storage for this page
error-no-home = there is no home folder; set QUADCADE_DATA_DIR
error-not-a-folder = { $path }: not a directory
error-it = it
error-cut-short = it is cut short
error-not-json = line { $line } is not JSON
error-missing = { $place } has no { $member }
error-invalid = { $place } is not valid
error-no-version = it has no format version
error-too-large = it is over { $megabytes } MB
error-too-many = it has over { $most } { $member }
error-long-mode = a mode is over { $bytes } bytes
error-not-a-backup = it is not a backup of Quadcade's
error-missing-part = part { $part } of its moves is missing
error-log = line { $line } of its moves is damaged
error-newer = the saved { $name } are from a newer version of Quadcade
error-gone = it is no longer stored
error-stuck = the saved { $name } are damaged ({ $damage }) and can't be set aside: { $cause }
error-damaged-document = { $name } is damaged: { $cause }
error-in-document = in { $name }, { $cause }
error-merged = with the { $name } here, { $cause }
notice-nothing-kept = Scores won't be kept: { $cause }.
notice-not-all-kept = Not all will be kept: { $cause }.
notice-score-not-kept = This score won't be kept: { $cause }.
notice-replay-not-kept = This replay won't be kept: { $cause }.
notice-game-not-kept = This game is not being saved: { $cause }.
notice-not-kept = Your { $name } won't be kept: { $cause }.
notice-set-aside = The saved { $name } were damaged ({ $damage }) and are set aside as { $aside }.
notice-forked = Another window has played this game too. Both games are kept.
notice-not-exported = The export lacks what can't be read: { $names }.
report-saved = Saved as { $path }
report-not-saved = Can't save { $name }: { $cause }.
report-not-opened = Can't open { $name }: { $cause }.
report-drop-a-file = You can also drop a file on this window, or paste its path.
report-chooser-refused = The browser opens files only on a tap, a click or a key.
report-empty-clipboard = The clipboard holds no text.
report-copy-refused = The browser refused to copy. Here it is, to copy by hand.
report-paste-refused = The browser refused to paste. Paste into this box instead.
imported-scores = { $count ->
        [one] 1 high score
       *[other] { $count } high scores
    }
imported-replays = { $count ->
        [one] 1 replay
       *[other] { $count } replays
    }
imported-games = { $count ->
        [one] 1 unfinished game
       *[other] { $count } unfinished games
    }
imported-advanced = more moves of { $count ->
        [one] 1 game
       *[other] { $count } games
    }
imported-results = { $count ->
        [one] 1 win, draw or loss
       *[other] { $count } wins, draws and losses
    }
imported-points = { $count ->
        [one] 1 point
       *[other] { $count } points
    } on the charts
imported-skills = { $count ->
        [one] 1 medal, skill or drill
       *[other] { $count } medals, skills and drills
    }
imported-customs = { $count ->
        [one] 1 custom game
       *[other] { $count } custom games
    }
imported-settings = the settings
imported-nothing = Imported: there were no new games or scores.
imported-some = Imported { $list }.
