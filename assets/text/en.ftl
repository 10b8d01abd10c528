# Every word that a player reads, in the syntax of https://projectfluent.org.

## Every game: the top bar, pause, questions, result and notices

arcade-title = Quadcade
report-not-persistent = This browser may delete your games and scores. To be safe, install Quadcade, or export them in Settings.
cancel = Cancel
group-play = Play
group-versus = Versus
group-learn = Learn
mode-computer = Computer
mode-computer-summary = First to two rounds
mode-two-players = Two players
mode-two-players-summary = One keyboard, or gamepads
mode-practice = Practice
mode-practice-summary = No hurry, undo and hints
option-computer-level = Computer level
off = Off
game-and-mode = { $game } { $mode }
bad-link = Bad link: { $cause }.
cant-open-game = Can't open that game: { $cause }.
cant-open = Can't open that: { $cause }.
unknown-text = That isn't a link or a file that Quadcade knows.
too-large-to-keep = That file was too large to keep over a reload. Open it again.
import-cut-short = Not all was imported: { $cause }.
import-refused = Nothing was imported: { $cause }.
ask-restart = Restart?
keep-and-restart = Keep this game for later
confirm-restart = Give this game up
back = Back
key-restart = Restart
key-pause = Pause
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
delete-place = Delete replay { $place }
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
table-colours = { $mode }, { $count } colours
table-level = { $mode }, level { $level }
last-ten = Last ten games
tally-played = Played
tally-last-won = Last won
tally-level-short = Lv
tally-won = Won
draw = Draw
tally-lost = Lost
tally-marks = X won { $won }, O won { $lost }, drawn { $drawn }, { $date }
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
handling-arr-help = Each repeat; 0 is instant
handling-soft-help = To drop a row at level 1
handling-try-help = Try it. Up leaves the field
speed = Speed
handling-status = Speed of repeat and drop
keys-advice = Choose a slot, then press its new key.
keys-reset = Reset to defaults
keys-conflict = Conflict: { $key } was { $old }. It is now { $new }.
keys-emptied = The slot is empty.
keys-bound = { $key } is now { $action }.
keys-listening = Press a key for { $action }. Esc cancels, Delete clears.
keys-were-reset = The keys are the defaults again.
empty = empty
settings-sound = Sound
settings-controls = Controls
settings-play = Play
settings-look = Look
settings-data = Games, scores and settings
percent = { $percent }%
settings-music = Music
settings-effects = Effects
export = Export to a file
settings-import = Import from a file
settings-handling = Repeat and drop speed
settings-touch = Touch
settings-buttons = Buttons
settings-gestures = Gestures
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
key-flip = Flip
tool-previous = Prev
key-next = Next
key-redo = Redo
key-edit = Edit
key-tools = Tools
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
computer-name = CPU { $level }

## Tetris and Puyo: play, replays and reviews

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
figure-spins = T-spins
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
save-replay = Save as a file
replay-copied = Link copied. Whoever opens it can watch this game.
over-here = The game is over here. Go back a piece or more first.
replay-end = The end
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
tetris-sprint-summary = 40 lines against the clock
tetris-ultra = Ultra
tetris-ultra-summary = Two minutes to score
tetris-dig = Dig
tetris-dig-summary = Clear ten rows of garbage
tetris-daily = Daily
tetris-daily-summary = Today's pieces, 50 lines
tetris-classic = Classic
tetris-classic-summary = 1988 scoring, no hold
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
faults-short = Fault
lines-left = Left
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
link-copied = Link copied.
tools-status = Practice tools
fault-tops-out = Your { $piece } tops out
fault-misses-perfect-clear = Your { $piece } misses a perfect clear
fault-misses-spin-triple = Your { $piece } misses a T-spin triple
fault-misses-spin-double = Your { $piece } misses a T-spin double
fault-blocks-well = Your { $piece } blocks the well
fault-makes-hole = Your { $piece } makes a hole
fault-misses-quad = Your { $piece } misses a quad
fault-misses-spin-single = Your { $piece } misses a T-spin single
fault-covers-hole = Your { $piece } covers a hole
fault-leaves-hole-closed = Your { $piece } leaves a hole closed
fault-breaks-back-to-back = Your { $piece } breaks back to back
fault-misses-clear = Your { $piece } misses a clear
fault-wastes-t = Your { $piece } is wasted without a spin
fault-builds-too-high = Your { $piece } builds too high
fault-leaves-rough-surface = Your { $piece } leaves a rough surface
review-attack = Your stack, rated for attack
review-safety = Your stack, rated for safety
review-speed = Your stack, rated for speed
review-score = Your stack, rated for score
reviewing = Reviewing: { $percent }%
review-empty = No piece was placed
review-clean = No costly placement
piece-number = Piece { $number }
try-again = Try it again from here
better = Better
better-piece = Better: the { $piece }
yours = Yours
review-status = Piece { $number }, fault { $rank } of { $count }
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
chess-lesson-keys-text = Arrows move and Enter chooses. U undoes, Y redoes, H hints, F flips, comma and full stop step through the moves. P or Escape pauses, and there you can resign or share. Paste or drop a PGN or FEN to open it.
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
square-white = { $square }, white { $role }
square-black = { $square }, black { $role }
move-en-passant-check = En passant, check
move-en-passant = En passant
move-check = Check
move-castled = Castled
move-played = { $side } played { $san }: { $role } { $from } to { $to }
move-takes = takes { $role }
move-promotes = becomes { $role }
white-wins = White wins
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

## Tic-tac-toe

tictactoe-title = Tic-tac-toe
tictactoe-computer-summary = Level 3 never loses
tictactoe-two-summary = Take turns on one screen
tictactoe-lesson-three-in-a-row = Three in a row
tictactoe-lesson-three-in-a-row-text = Take turns to mark a cell. Three of your marks in a row, a column or a diagonal win. The first move alternates between rounds.
tictactoe-lesson-two-threats = Two threats
tictactoe-lesson-two-threats-text = Make two lines of two at once, and only one can be blocked. A full board with no line is a draw.
tictactoe-lesson-keys = Keys
tictactoe-lesson-keys-text = 1 to 9 mark the cells in reading order. Or move with the arrows and mark with Enter. U undoes, and P or Escape pauses.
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

## Errors. Most are causes, which go inside another message

error-too-long = it is longer than { $bytes } bytes
error-not-a-number = { $option } { $value } is not a number from { $first } to { $last }
error-misplaced-fumen = only tetris/practice starts from a fumen
error-misplaced-field = only puyo/practice starts from a field
error-misplaced-rival = only computer and two-players have a rival
error-in-fumen = in the fumen, { $cause }
error-in-field = in the field, { $cause }
error-unknown-game = there is no game { $name } (try { $known })
error-unknown-mode = there is no mode { $name } (try { $known })
error-unknown-option = there is no option { $name } (try { $known })
error-unknown-rival = there is no rival { $name } (try { $known })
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
error-fumen-version = it is v{ $version }, and only v115 is read (a fumen editor converts it)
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
error-puyop-path = a puyop link has /s/ before its field
error-puyop-digit = row { $row } has { $letter }, which is not a puyop digit
error-puyop-cell = row { $row } has { $letter }, which holds neither a colour nor a rock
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
error-pgn-deep = variations are nested more than { $most } deep
error-pgn-tag = a [ is not closed on its line, within { $bytes } bytes
error-pgn-comment = a { "{" } is never closed
error-pgn-unclosed = a ( is never closed
error-pgn-unopened = a ) closes no variation
error-pgn-brace = a { "}" } closes no comment
error-not-a-side = { $word } is not a side to move, w or b
error-after-fen = { $word } follows the last field
error-not-a-board = { $word } is not a board of 8 ranks
error-not-a-piece = { $word } is not a piece
error-not-a-rank = { $word } is not a rank of 8 squares
error-not-castling = { $word } is not castling rights, of KQkq or -
error-not-en-passant = { $word } is not an en passant square or -
error-not-a-count = { $word } is not a count of moves, from 0 to 65535
error-null-move = { $word } is a null move, which a game can't hold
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
error-castling-right = { $side } has a right to castle, but the king or that rook has moved
error-en-passant = { $side } has no pawn that has just passed the en passant square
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
report-drop-a-file = Drop a file on this window to open it.
report-chooser-refused = The browser opens files only on a tap, a click or a key.
report-empty-clipboard = The clipboard holds no text.
report-copy-refused = The browser refused to copy this: { $text }
report-paste-refused = The browser refused to paste. Allow it in the site's settings, or press Ctrl+V.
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
imported-settings = the settings
imported-nothing = Imported: there were no new games or scores.
imported-some = Imported { $list }.
