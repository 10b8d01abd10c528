# Spanish. Model-made: corrections are welcome. See docs/contributing/languages.md.

## The language and its forms

language-name = Español
least-grouped = 10000
group-mark = .
decimal-mark = ,
date-form = { $day }/{ $month }/{ $year }
comma = { ", " }
full-stop = .
sentence-gap = { " " }

## The web page, around the game. These have no variants

site-loading = Cargando…
site-field = El tablero, una fila por renglón
site-needs-wasm = Quadcade necesita WebAssembly, y este navegador no lo tiene o lo ha desactivado.
site-needs-simd = Quadcade necesita WebAssembly SIMD, y este navegador no lo tiene. Actualízalo y recarga la página.
site-needs-webgl = Quadcade necesita WebGL, que está desactivado en este navegador. Activa la aceleración gráfica y recarga la página.
site-not-loaded = No se pudo cargar el juego, quadcade.wasm. Debe estar junto a esta página.
site-opened-as-file = una página abierta como archivo no puede cargarlo; usa un servidor web
site-damaged = El juego, quadcade.wasm, falta o está dañado en el servidor.
site-versions = Esta página y quadcade.wasm son de versiones distintas. Quizá el sitio se esté actualizando: recarga en un minuto.
site-crash = El juego se detuvo por un error. Recarga para volver a jugar; tus récords están a salvo.
site-graphics-lost = El navegador interrumpió los gráficos. Recarga para seguir jugando.
site-clipboard = el portapapeles
site-too-large = ocupa más de { $megabytes } MB

## Every game: the top bar, pause, questions, result and notices

report-not-persistent = Este navegador podría borrar tus partidas y récords. Por si acaso, instala Quadcade o expórtalos en Ajustes.
cancel = Cancelar
group-play = Jugar
group-versus = Versus
group-learn = Aprender
mode-computer = Contra CPU
mode-computer-summary = De novato a experto
mode-two-players = 2 jugadores
mode-two-players-summary = Con un teclado o mandos
mode-online = Con amigos
mode-online-summary = En línea, con enlace o código
two-need-keys = Para dos jugadores hace falta un teclado o mandos. Pulsa una tecla o un botón para jugar.
mode-practice = Práctica
mode-practice-summary = Con calma, pistas y deshacer
option-computer-level = Nivel de la CPU
off = No
game-and-mode = { $game } { $mode }
bad-link = Enlace no válido: { $cause }.
cant-open-game = No se puede abrir la partida: { $cause }.
cant-open = No se puede abrir: { $cause }.
unknown-text = Quadcade no reconoce ese enlace o archivo.
not-text = Eso es una imagen, un comprimido u otro archivo que no es de texto. Quadcade abre datos exportados, repeticiones, PGN, fumen y tableros de Puyo.
too-large-to-keep = El archivo era demasiado grande para conservarlo al recargar. Ábrelo de nuevo.
import-cut-short = No se importó todo: { $cause }.
import-refused = No se importó nada: { $cause }.
ask-restart = ¿Reiniciar?
keep-and-restart = Guardar para después
confirm-restart = Descartar la partida
back = Volver
key-restart = Reiniciar
key-pause = Pausa
no-key = (sin tecla)
menu = Menú
make-room = Liberar espacio
paused = En pausa
resume = Continuar
settings = Ajustes
help = Cómo jugar
sets-no-record = No cuenta para récords
play-again = Repetir
storage-full = No queda espacio
hold-to-restart = Mantén para reiniciar
played-elsewhere = Esta partida ha seguido en otra ventana.
music-on = Con música
music-off = Sin música
effects-on = Con efectos
effects-off = Sin efectos
sound-off = Sin sonido
sound-on = Con sonido

## The menu and its pages

keys = Teclas
help-gamepad = Mando
help-gestures = Gestos, en Ajustes
help-left = 2 jugadores: izquierda
help-right = 2 jugadores: derecha
all-games = Todas ({ $count })
continue-game = Continuar { $title }
continue-no-record = Continuar { $title }, sin récord
continue-no-record-short = Seguir, sin récord
continue = Continuar
full = ¡Lleno!
unfinished-games = Partidas a medias
high-scores = Récords
menu-keys = Flechas: mover · Enter: elegir
menu-pad = A: elegir · B: volver
group-more = Más
unfinished = A medias
note-streak = Racha { $days }
note-best = Récord { $result }
continue-summary = Tu partida a medias
set-seed = Fijar semilla
seed-is = Semilla { $seed }
change-seed = Cambiar
replays = Repeticiones
offered-settings = El archivo trae otros
keep-settings = Dejar los míos
take-settings = Usar los del archivo
chart-title = Tus resultados
chart-empty = Hacen falta dos partidas
chart-status = Desde el más reciente: { $results }
no-finish = Sin acabar
no-record-title = Sin récord: { $title }
game = Juego
result = Resultado
date = Fecha
watch-place = Ver el número { $place }
delete-place = Borrar el número { $place }
delete-replays = Borrar repeticiones
stop-deleting = Dejar de borrar
replay-in-place = Repetición { $place }
score-stays = El récord se conserva
confirm-delete-replay = Borrar la repetición
open-replay = Abrir una repetición
race-your-best = Retar a tu récord
none-yet = Aún no hay
level = Nivel
score = Puntos
time = Tiempo
score-row = { $place }: { $result }, { $counted } { $count }, nivel { $level }, { $date }
score-row-new = { $row }, nuevo
table-rival = { $game } contra { $rival }
table-colours = { $count } colores
table-level = nivel { $level }
last-ten = Últimas diez partidas
tally-played = Última
tally-last-won = Últ. victoria
tally-level-short = Nv
tally-won = Vict.
draw = Empate
tally-drawn = Emp.
tally-lost = Derr.
tally-marks = Victorias de X: { $won }, de O: { $lost }, empates: { $drawn }, { $date }
tally-matches = Ganadas: { $won }, empates: { $drawn }, perdidas: { $lost }, { $date }
tally-level = Nivel { $level }. Ganadas: { $won }, empates: { $drawn }, perdidas: { $lost }, { $date }
done = Listo
delete = Borrar
seed-random = Al azar
seed-advice = Misma semilla, mismas piezas
seed = Semilla
milliseconds = { $count } ms
handling-player = Jugador
handling-das = Retardo (DAS)
handling-arr = Ritmo (ARR)
key-soft-drop = Caída suave
handling-try = Probar
handling-player-help = El 2 es para el modo 2 jugadores
handling-das-help = Espera hasta que una tecla se repite
handling-arr-help = Entre repeticiones; 0 es al instante
handling-soft-help = Cuánto se multiplica la gravedad
handling-try-help = Juega en este tablero
handling-trying = Juega con tus teclas. Sal con Pausa
handling-preset = Perfil
handling-preset-help = O suelta aquí un .ttc de TETR.IO
preset-gentle = Suave
preset-usual = Normal
preset-quick = Rápido
preset-expert = Experto
preset-own = El tuyo
handling-step = Paso
handling-step-help = Cuánto cambia un tiempo al pulsar. F son frames
frames = { $count } F
times = { $count }×
handling-dcd = Corte (DCD)
handling-dcd-help = Pausa del DAS tras un giro o una pieza nueva
handling-charge = Mantener DAS
handling-charge-help = Una dirección sigue cargada si tocas la otra
handling-guard = Seguro
handling-guard-help = Sin caída directa justo tras fijarse sola una pieza
handling-irs = Giro (IRS)
handling-irs-help = El giro se aplica al salir la pieza siguiente
handling-ihs = Hold (IHS)
handling-ihs-help = El hold se aplica al salir la pieza siguiente
buffer-held = Mantener
buffer-tapped = Tocar
ttc-taken = Ya tienes tu manejo y tus teclas de TETR.IO.
ttc-taken-handling = Ya tienes tu manejo de TETR.IO.
ttc-skipped = Se omitió: { $keys }.
ttc-unbound = Ahora sin tecla: { $actions }.
speed = Velocidad
keys-advice = Elige una casilla y pulsa la nueva tecla.
keys-reset = Restaurar teclas
keys-conflict = Conflicto: { $key } era { $old }. Ahora es { $new }.
keys-emptied = La casilla queda vacía.
keys-bound = { $key } ahora es { $action }.
keys-listening = Pulsa una tecla para { $action }. Esc cancela, Supr borra.
keys-moves-in-menus = { $key } se usa en menús y tableros: no puede ser { $action }.
keys-marks-a-cell = { $key } marca una casilla en tres en raya: no puede ser { $action }.
pad-advice = Elige una casilla y pulsa el nuevo botón.
pad-listening = Pulsa un botón para { $action }.
pad-set-up = Reconfigurar este mando
pad-setup-title = Configurar
pad-setup-advice = Este mando tiene los botones en otro orden. Para saltarte uno, pulsa alguno que ya hayas usado.
pad-setup-step = Pulsa { $button }
pad-setup-done = Mando configurado.
pad-left = izquierda
pad-right = derecha
pad-up = arriba
pad-down = abajo
pad-south = el botón inferior (elegir)
pad-east = el botón derecho (volver)
pad-west = el botón izquierdo
pad-north = el botón superior
pad-l1 = el botón L
pad-r1 = el botón R
pad-select = Select
pad-start = Start
keys-were-reset = Teclas restauradas.
empty = vacía
settings-language = Idioma
language-of-system = Sistema ({ $language })
settings-sound = Sonido
settings-controls = Controles
settings-play = Juego
settings-look = Aspecto
settings-data = Tus datos
percent = { $percent }%
settings-music = Música
settings-effects = Efectos
export = Exportar a un archivo
settings-import = Importar de un archivo
settings-handling = Manejo
settings-touch = Táctil
settings-buttons = Botones
settings-gestures = Gestos
touch-buttons = Botones táctiles
touch-size = Tamaño
touch-raise = Altura
touch-inset = Margen
touch-mirror = Invertir
touch-vibrate = Vibración
settings-ghost-piece = Sombra
settings-previews = Siguientes
settings-theme = Tema
settings-midnight = Noche
settings-handheld = Portátil
settings-contrast = Contraste
settings-patterns = Tramas
settings-always = Siempre
settings-motion = Animación
settings-system = Sistema
settings-reduced = Reducida
settings-full = Completa
settings-full-screen = Pantalla completa
games-full = No queda espacio, así que no se guardan partidas ni récords nuevos. Borra partidas o exporta todo a un archivo.
games-none = No hay ninguna. Las partidas que dejes te esperarán aquí.
no-record = Sin récord
games-unreadable = No se puede abrir
confirm-delete = Borrar la partida
ask-delete = ¿Borrar?
games-title = A medias
games-count = Partidas a medias: { $count }

## Controls and keys

pad-soft = Bajar
pad-drop = Soltar
pad-half-turn = 180°
key-hold = Hold
key-undo = Deshacer
key-hint = Pista
tool-new = Nueva
tool-copy = Copiar
tool-paste = Pegar
key-show = Ver
key-flip = Voltear
tool-previous = Atrás
key-next = Sig.
queue-next = Sigue
queue-hold = Hold
exercise-next = Siguiente
key-redo = Rehacer
key-edit = Editar
key-tools = Extras
key-garbage = Basura
key-left = Izquierda
key-right = Derecha
key-hard-drop = Caída directa
key-clockwise = Girar →
key-anticlockwise = Girar ←
key-half-turn = Girar 180°
key-mute = Silenciar
key-new = Nueva partida
key-previous = Anterior
key-p1-left = J1 izquierda
key-p1-right = J1 derecha
key-p1-soft-drop = J1 bajar
key-p1-hard-drop = J1 soltar
key-p1-clockwise = J1 girar →
key-p1-anticlockwise = J1 girar ←
key-p1-hold = J1 hold
key-p2-left = J2 izquierda
key-p2-right = J2 derecha
key-p2-soft-drop = J2 bajar
key-p2-hard-drop = J2 soltar
key-p2-clockwise = J2 girar →
key-p2-anticlockwise = J2 girar ←
key-p2-hold = J2 hold
gesture-left = Arrastra ←
gesture-right = Arrastra →
gesture-soft-drop = Arrastra ↓
gesture-hard-drop = Lanza ↓
gesture-clockwise = Toca a la der.
gesture-anticlockwise = Toca a la izq.
gesture-hold = Lanza ↑
legend-move = Mover
legend-turn = Girar
rounds-won = { $first } a { $second }
on = Sí
computer-rated = { $name } ({ $rating })

## Reviews

reviewing = Revisando: { $percent }%
review-attack = La pila, según su ataque
review-safety = La pila, según su seguridad
review-speed = La pila, según su rapidez
review-score = La pila, según sus puntos
review-chains = El tablero, según sus cadenas
review-chance = Probabilidad de ganar, en %
review-empty = No hubo jugadas
review-clean = Sin errores serios
review-accuracy = Precisión: blancas { $white }, negras { $black }
review-seat = Jugador
review-graph = Gráfico
piece-number = Pieza { $number }
pair-number = Par { $number }
turning-point = Momento clave
best-moment = Mejor momento
mark-good = Buena jugada
mark-inaccuracy = Imprecisión
mark-mistake = Error
mark-blunder = Error grave
finding-title = { $kind }: { $name }
finding-fault = { $name }, fallo { $rank } de { $count }
line-played = Jugado
line-better = Mejor
line-previous = Jugada anterior
line-next = Jugada siguiente
line-step = { $line } { $step }/{ $count }
step-piece = { $piece } desde la columna { $column }
step-pair = Columna { $column }
step-link = Eslabón { $number }
try-again = Reintentar
try-prompt = Busca una jugada mejor
try-judging = Evaluando tu jugada
try-better = Mejor
try-same = No mejora
try-worse = Peor
try-losses = Pérdida: { $now }; antes, { $then }
try-play-on = Seguir desde aquí
fault-tops-out = La { $piece } llega al tope
fault-misses-perfect-clear = La { $piece } deja pasar un perfect clear
fault-misses-spin-triple = La { $piece } deja pasar un T-spin triple
fault-misses-spin-double = La { $piece } deja pasar un T-spin doble
fault-blocks-well = La { $piece } tapa el pozo
fault-makes-hole = La { $piece } deja un hueco
fault-misses-quad = La { $piece } deja pasar un quad
fault-misses-spin-single = La { $piece } deja pasar un T-spin simple
fault-covers-hole = La { $piece } tapa un hueco
fault-leaves-hole-closed = La { $piece } no destapa un hueco
fault-breaks-back-to-back = La { $piece } corta el back to back
fault-misses-clear = La { $piece } podía hacer línea
fault-wastes-t = La { $piece } se gasta sin hacer spin
fault-builds-too-high = La { $piece } sube demasiado la pila
fault-leaves-rough-surface = La { $piece } deja la pila irregular
feat-perfect-clear = La { $piece } logra un perfect clear
feat-spin-triple = Un T-spin triple
feat-spin-double = Un T-spin doble
feat-quad = Un quad
feat-opens-holes = La { $piece } destapa los huecos
fault-buries = Este par entierra una cadena de { $links }
fault-fires-short = Disparó una cadena de { $fired } teniendo una de { $ready }
fault-misses-answer = Una cadena de { $links } habría parado ese ataque
fault-no-answer = No había respuesta a ese ataque
fault-crowds-entry = Este par estorba en la columna de entrada
feat-fires = Una cadena de { $links }
feat-answers = Una cadena de { $links } responde al ataque
feat-clears-all = Todo limpio
fault-allows-mate = Permite mate en { $moves }
fault-misses-mate = Deja pasar un mate en { $moves }
fault-stalemates = Ahoga al rey
fault-allows-fork = Permite una horquilla
fault-hangs = Deja { $role ->
        [torre] una torre colgada
        [dama] la dama colgada
       *[other] un { $role } colgado
    }
fault-misses-fork = Deja pasar una horquilla
fault-misses-capture = Deja pasar la captura de { $role ->
        [torre] una torre
        [dama] la dama
       *[other] un { $role }
    }
fault-loses-material = Pierde material
fault-misses-material = Se podía ganar material
fault-gives-up-lead = Pierde la ventaja
fault-weakens = Empeora la posición
feat-mates = Jaque mate
feat-sacrifices = Un buen sacrificio de { $role }
feat-forks = Una horquilla que gana material
feat-wins = Gana { $role ->
        [torre] una torre
        [dama] la dama
       *[other] un { $role }
    }

## Chess: the themes of puzzles

motif-mate = Mate en { $moves }
motif-fork = Horquilla
motif-pin = Clavada
motif-skewer = Enfilada
motif-discovered = Ataque descubierto
motif-hanging-piece = Pieza colgada
motif-promotion = Coronación
motif-sacrifice = Sacrificio
motif-wins-material = Ganar material

## Chess: the names of openings

opening-kings-pawn-opening = Apertura de peón de rey
opening-open-game = Juego abierto
opening-kings-knight-opening = Apertura de caballo de rey
opening-ruy-lopez = Apertura española
opening-ruy-lopez-berlin = Española, berlinesa
opening-ruy-lopez-morphy = Española, Morphy
opening-ruy-lopez-exchange = Española del cambio
opening-ruy-lopez-open = Española abierta
opening-ruy-lopez-closed = Española cerrada
opening-ruy-lopez-marshall = Española, Marshall
opening-ruy-lopez-steinitz = Española, Steinitz
opening-ruy-lopez-schliemann = Española, Schliemann
opening-italian-game = Apertura italiana
opening-giuoco-piano = Giuoco piano
opening-evans-gambit = Gambito Evans
opening-two-knights-defence = Defensa dos caballos
opening-fried-liver-attack = Ataque Fegatello
opening-traxler-counterattack = Contraataque Traxler
opening-hungarian-defence = Defensa húngara
opening-scotch-game = Apertura escocesa
opening-scotch-gambit = Gambito escocés
opening-ponziani-opening = Apertura Ponziani
opening-three-knights-game = Tres caballos
opening-four-knights-game = Cuatro caballos
opening-petrovs-defence = Defensa Petrov
opening-stafford-gambit = Gambito Stafford
opening-philidor-defence = Defensa Philidor
opening-latvian-gambit = Gambito letón
opening-elephant-gambit = Gambito del elefante
opening-damiano-defence = Defensa Damiano
opening-kings-gambit = Gambito de rey
opening-kings-gambit-accepted = Gambito de rey aceptado
opening-falkbeer-countergambit = Contragambito Falkbeer
opening-vienna-game = Apertura vienesa
opening-vienna-gambit = Gambito vienés
opening-bishops-opening = Apertura de alfil
opening-centre-game = Apertura del centro
opening-danish-gambit = Gambito danés
opening-wayward-queen-attack = Ataque Parham
opening-sicilian-defence = Defensa siciliana
opening-sicilian-alapin = Siciliana, Alapin
opening-sicilian-closed = Siciliana cerrada
opening-sicilian-grand-prix = Siciliana, Grand Prix
opening-smith-morra-gambit = Gambito Morra
opening-sicilian-rossolimo = Siciliana, Rossolimo
opening-sicilian-moscow = Siciliana, Moscú
opening-sicilian-najdorf = Siciliana, Najdorf
opening-sicilian-dragon = Siciliana, dragón
opening-sicilian-classical = Siciliana clásica
opening-sicilian-scheveningen = Siciliana, Scheveningen
opening-sicilian-sveshnikov = Siciliana, Sveshnikov
opening-accelerated-dragon = Dragón acelerado
opening-sicilian-taimanov = Siciliana, Taimanov
opening-sicilian-kan = Siciliana, Kan
opening-french-defence = Defensa francesa
opening-french-advance = Francesa del avance
opening-french-exchange = Francesa del cambio
opening-french-tarrasch = Francesa, Tarrasch
opening-french-winawer = Francesa, Winawer
opening-french-classical = Francesa clásica
opening-french-rubinstein = Francesa, Rubinstein
opening-caro-kann-defence = Defensa Caro-Kann
opening-caro-kann-advance = Caro-Kann del avance
opening-caro-kann-exchange = Caro-Kann del cambio
opening-caro-kann-panov = Caro-Kann, Panov
opening-caro-kann-classical = Caro-Kann clásica
opening-scandinavian-defence = Defensa escandinava
opening-alekhines-defence = Defensa Alekhine
opening-pirc-defence = Defensa Pirc
opening-modern-defence = Defensa moderna
opening-nimzowitsch-defence = Defensa Nimzowitsch
opening-owens-defence = Defensa Owen
opening-queens-pawn-opening = Apertura de peón de dama
opening-closed-game = Juego cerrado
opening-queens-gambit = Gambito de dama
opening-queens-gambit-accepted = Gambito de dama aceptado
opening-queens-gambit-declined = Gambito de dama rehusado
opening-tarrasch-defence = Defensa Tarrasch
opening-ragozin-defence = Defensa Ragozin
opening-slav-defence = Defensa eslava
opening-semi-slav-defence = Defensa semieslava
opening-albin-countergambit = Contragambito Albin
opening-chigorin-defence = Defensa Chigorin
opening-london-system = Sistema Londres
opening-colle-system = Sistema Colle
opening-blackmar-diemer-gambit = Gambito Blackmar-Diemer
opening-indian-defence = Defensa india
opening-trompowsky-attack = Ataque Trompowsky
opening-torre-attack = Ataque Torre
opening-nimzo-indian-defence = Defensa nimzoindia
opening-queens-indian-defence = Defensa india de dama
opening-bogo-indian-defence = Defensa bogoindia
opening-catalan-opening = Apertura catalana
opening-kings-indian-defence = Defensa india de rey
opening-grunfeld-defence = Defensa Grünfeld
opening-old-indian-defence = Defensa india antigua
opening-benoni-defence = Defensa Benoni
opening-benko-gambit = Gambito Benko
opening-budapest-gambit = Gambito Budapest
opening-dutch-defence = Defensa holandesa
opening-englund-gambit = Gambito Englund
opening-english-opening = Apertura inglesa
opening-english-symmetrical = Inglesa simétrica
opening-english-reversed-sicilian = Inglesa, siciliana invertida
opening-zukertort-opening = Apertura Zukertort
opening-reti-opening = Apertura Réti
opening-kings-indian-attack = Ataque indio de rey
opening-birds-opening = Apertura Bird
opening-larsens-opening = Apertura Larsen
opening-polish-opening = Apertura polaca
opening-benkos-opening = Apertura Benko
opening-grobs-attack = Ataque Grob
opening-van-geet-opening = Apertura Van Geet
opening-vant-kruijs-opening = Apertura Van't Kruijs
opening-mieses-opening = Apertura Mieses

## Tetris and Puyo: play and replays

margin = Margen
player-short = J{ $number }
rows-sent = Ataque { $count }
round-won = ¡Gana!
round-lost = Pierde
lead = Ventaja { $gap }
ghost = Fantasma
ghost-out = Fuera
get-ready = Prepárate
playing = Jugando
figure-pairs = Pares
figure-pair-pace = Pares por segundo
best-chain = Mejor cadena
figure-popped = Explotados
figures-play = Juego
lines = Líneas
figure-pieces = Piezas
figure-pace = Piezas por segundo
figure-keys = Teclas por pieza
figure-faults = Fallos de finesse
figure-singles = Simples
figure-doubles = Dobles
figure-triples = Triples
figure-quads = Quads
figure-spins = Spins
figure-perfect = Perfect clears
figure-combo = Mejor combo
figures-clears = Jugadas
line-count = { $count ->
        [one] 1 línea
       *[other] { $count } líneas
    }
figures-of = { $name }: { $heading }
splits = Parciales
splits-ghost = Parciales vs. fantasma
splits-best = Parciales vs. récord
figures = Cifras
no-best-replay = No se puede abrir la repetición de tu récord.
first-wins = ¡Gana J1!
second-wins = ¡Gana J2!
finished = ¡Terminado!
game-over = Fin del juego
time-up = ¡Tiempo!
you-win = ¡Ganaste!
pps = PPS
faults = Fallos
you-win-match = Ganas { $rounds }
wins-match = { $name } gana { $rounds }
play-on = Seguir
review = Revisar
replay = Repetición
race-best = Retar récord
score-unsaved = No se pudo guardar
best-yet = Nuevo récord
place-of-ten = Puesto { $place } de tu top 10
seed-and-streak = { $seed }, racha { $days }
seconds = { $count } s
race-level = Empatas con el fantasma
race-won = Ganas por { $margin }
race-lost = Pierdes por { $margin }
split-on-best = { $gap } vs. récord
split-on-ghost = { $gap } vs. fantasma
rounds-status = Rondas: { $rounds }
you-win-round = Ganas la ronda
wins-round = { $name } gana la ronda
race-status = Carrera contra el fantasma, ventaja { $lead }
rocks-waiting = { $count ->
        [one] 1 roca
       *[other] { $count } rocas
    } en espera
rows-waiting = { $count ->
        [one] 1 línea
       *[other] { $count } líneas
    } en espera
split-status = Parcial { $gap }
race = Retar
copy-link = Copiar enlace
viewer-play = Reproducir
previous-piece = Pieza anterior
next-piece = Pieza siguiente
seek-bar = Barra de avance
share = Compartir
share-short = Enviar
save-replay = Guardar archivo
replay-copied = Enlace copiado. Quien lo abra podrá ver esta partida.
over-here = Aquí la partida ya terminó. Retrocede al menos una pieza.
replay-end = Fin
replay-playing = Reproduciendo
replay-paused = En pausa en { $time } de { $length }, pieza { $piece }
replay-of = Repetición de { $title }
you = Tú
player-number = Jugador { $number }
progress-lines = { $lines ->
        [one] 1 línea
       *[other] { $lines } líneas
    }, { $score } puntos
progress-level = Nivel { $level }, { $score } puntos

## Tetris

level-up = Nivel { $level }
option-level = Nivel inicial
option-rival = El rival juega
tetris-title = Tetris
puyo-title = Puyo
tetris-marathon = Maratón
tetris-marathon-summary = Haz 150 líneas para ganar
tetris-sprint = Sprint
tetris-sprint-summary = Líneas a contrarreloj
tetris-ultra = Ultra
tetris-ultra-summary = Puntos con tiempo límite
tetris-dig = Excavar
tetris-dig-summary = Limpia rápido la basura
tetris-daily = Reto diario
tetris-daily-summary = Las piezas de hoy, 50 líneas
tetris-classic = Clásico
tetris-classic-summary = Puntos de 1988, sin hold
tetris-zen = Zen
tetris-zen-summary = Sin final y sin perder
tetris-survival = Supervivencia
tetris-survival-summary = La basura sube: aguanta
tetris-master = Maestro
tetris-master-summary = 200 líneas, gravedad máxima
tetris-custom = A medida
tetris-custom-summary = Tus reglas, en un enlace
group-endurance = Resistencia
group-own-rules = Otras reglas
option-rows = Líneas
option-length = Duración
dig-10 = 10
dig-18 = 18
dig-100 = 100
ultra-60 = 1 min
ultra-120 = 2 min
ultra-180 = 3 min
clear-piece-spin = { $piece }-spin
progress-zen = Nivel { $level }, { $count ->
        [one] 1 línea
       *[other] { $lines } líneas
    }
tetris-lesson-fill-rows = Haz líneas
tetris-lesson-fill-rows-text = Mueve y gira las piezas que caen. Las líneas llenas desaparecen. Si la pila llega arriba, pierdes.
tetris-lesson-drop = Caída
tetris-lesson-drop-text = La sombra indica dónde caerá la pieza. La caída suave la acelera; la directa la fija ahí al instante.
tetris-lesson-hold = Hold
tetris-lesson-hold-text = Guarda una pieza en el hold y sácala cuando encaje. Puedes hacerlo una vez por pieza.
tetris-lesson-four-at-once = Cuatro de golpe
tetris-lesson-four-at-once-text = En Maratón, 1, 2, 3 o 4 líneas dan 100, 300, 500 u 800, por el nivel. Cada 10 líneas suben el nivel y el ritmo.
tetris-lesson-t-spin = T-spin
tetris-lesson-t-spin-text = Encaja una T girándola entre tres esquinas ocupadas: 800, 1200 o 1600 por 1, 2 o 3 líneas.
tetris-lesson-keep-it-going = No pares
tetris-lesson-keep-it-going-text = Hacer línea pieza tras pieza es un combo. Los quads y T-spins seguidos (back to back) dan un 50% más.
tetris-lesson-versus = Versus
tetris-lesson-versus-text = Dobles, triples, quads, T-spins y combos envían basura al rival. La barra muestra la que te espera: ataca para anularla.
tetris-lesson-finesse = Finesse
tetris-lesson-finesse-text = Mantén una tecla para ir a la pared y gira por el lado corto. Pulsar de más con una pieza es un fallo. PPS son piezas por segundo, y KPP, teclas por pieza.
tetris-lesson-classic = Clásico
tetris-lesson-classic-text = Clásico da 100, 400, 900 o 2000, y más en niveles altos. No hay hold ni spins, y acaba si queda un bloque en la fila de arriba.
kpp = KPP
apm = APM
app = APP
vs = VS
dug = Exc.
figure-apm = Ataque por minuto
figure-app = Ataque por pieza
figure-vs = Puntuación VS
figure-dug = Basura excavada
about-pps = PPS son piezas por segundo: tu velocidad. 1 es buen ritmo, y los expertos pasan de 3.
about-kpp = KPP son teclas por pieza, con caídas y holds. Jugando bien bastan unas 3.
about-faults = Un fallo de finesse es una pieza colocada con más movimientos y giros de los necesarios.
about-apm = APM es ataque por minuto: cuánta basura generan las líneas que haces.
about-app = APP es ataque por pieza: cuánto rinde cada una. Solo con quads sale cerca de 0,5.
about-vs = VS son las líneas con que atacas, más las de basura que limpias, en 100 segundos.
about-dug = Exc. son las líneas de basura que has excavado.
figures-beside = Cifras junto al tablero
shown-never = Nunca
shown-versus = En versus
faults-short = Fallos
lines-left = Faltan
limit = Límite
editor-paint = Pintar
editor-queue = Cola
editor-grey = Gris
editor-erase = Borrar
editor-clear = Vaciar
editor-erasing = Arrastra para borrar
editor-painting = Arrastra: pinta o borra
editor-holding = Elige la pieza del hold
editor-queueing = Elige las piezas en orden
editor-grey-cell = gris
editor-random = al azar
editor-cell = Columna { $column }, fila { $row }: { $block }
editor-status = Editor de práctica
editor-tabs = Pestañas
editor-pen = Lápiz
editor-pen-keys = Flechas Espacio
editor-pages = Páginas
editor-pieces = Piezas
left-off = Donde lo dejaste
fumen-copied = Fumen copiado.
bad-fumen = Fumen no válido: { $cause }.
piece-count = { $count ->
        [one] 1 pieza
       *[other] { $count } piezas
    }
page-of = Página { $page } de { $count }
hint-place = Pista: { $piece } desde la columna { $column }
hint-hold = Pista: hold y { $piece } desde la columna { $column }
hint-none = No queda lugar
finesse-retry = { $pressed ->
        [one] 1 tecla
       *[other] { $pressed } teclas
    }, y basta con { $needed }. ¡Otra vez!
nothing-to-undo = Nada que deshacer
nothing-to-redo = Nada que rehacer
no-room = No cabe otra pieza
copy-fumen = Copiar fumen
paste-fumen = Pegar fumen
previous-page = Pág. anterior
next-page = Pág. siguiente
gravity = Gravedad
retry-option = Exigir finesse
garbage-now = Recibir cuatro líneas
link-copied = Enlace copiado.
tools-status = Extras de la práctica
solver-lines = { $count ->
        [one] 1 línea
       *[other] { $count } líneas
    }
solver-searching = Buscando con { $pieces }…
solver-none = No hay solución con { $pieces }.
solver-unknown = No se sabe: la búsqueda con { $pieces } es demasiado larga.
solver-all = { $count ->
        [one] 1 solución
       *[other] { $count } soluciones
    } con { $pieces }, en { $lines }.
solver-some = { $count } o más soluciones con { $pieces }, en { $lines }.
solver-counting = Calculando la probabilidad con las próximas piezas…
solver-chance = Probabilidad con las próximas piezas, en { $lines }: { $percent }% ({ $cleared } de { $queues } colas).
solver-chance-least = Probabilidad con las próximas piezas, en { $lines }: al menos { $percent }%. La búsqueda es demasiado larga.
solver-chance-unknown = No se sabe la probabilidad con las próximas piezas: la búsqueda es demasiado larga.
solver-too-far = Faltan demasiadas piezas para calcular la probabilidad del próximo.
solver-garbage = No se cuenta la basura en espera.
solver-place = { $number } de { $count }
solver-follow = Seguirla
solver-piece = { $piece } desde la columna { $column }
plan-place = { $count } más: { $piece } desde la columna { $column }
plan-hold = { $count } más: hold y { $piece } desde la columna { $column }
plan-undo-hold = { $count } más: deshaz el hold para tener la { $piece }
plan-left = Te saliste de la solución. Deshaz para volver
error-pattern-empty = no nombra ninguna pieza
error-pattern-stray = { $letter } no significa nada ahí (prueba IOTSZJL, *p7 o [SZO]p2)
error-pattern-unclosed = hay un [ sin su ]
error-pattern-repeated = un grupo entre corchetes repite la { $piece }
error-pattern-empty-set = un grupo entre corchetes no tiene piezas
error-pattern-count = ahí la p necesita un número del 1 al { $most }
error-pattern-uneven = las partes no tienen el mismo número de piezas: { $first } y { $other }
error-pattern-pieces = sus colas tienen más de { $most } piezas
error-pattern-queues = tiene más de { $most } colas
clear-back-to-back = Back to back
clear-mini = Mini T-spin
clear-spin = T-spin
clear-single = Simple
clear-double = Doble
clear-triple = Triple
clear-quad = Quad
clear-combo = Combo { $count }
clear-perfect = Perfect clear
tetris-status = Puntos: { $score }. Líneas: { $lines }. Nivel { $level }.
rows-left = Líneas restantes: { $count }

## Tetris: rules, custom games and progress

rule-rules = Reglas
rule-lines = Líneas
rule-dig = Excavar
rule-seconds = Tiempo
rule-gravity = Gravedad
rule-lock = Fijación
rule-entry = Entrada
rule-clear = Borrado
rule-previews = Siguientes
rule-hold = Hold
rule-ghost = Sombra
rule-randomizer = Reparto
rule-kicks = Kicks
rule-spins = Spins
rule-attack = Ataque
rule-combos = Combos
rule-single = Simple
rule-double = Doble
rule-triple = Triple
rule-quad = Quad
rule-spin-single = Spin simple
rule-spin-double = Spin doble
rule-spin-triple = Spin triple
rule-garbage = Basura
rule-messiness = Desorden
rule-stack = Pila
about-rules = Liga usa los kicks, spins y ataque del juego competitivo.
about-lines = Cuántas líneas hay que hacer.
about-dig = Cuántas líneas de basura hay que limpiar.
about-seconds = Si hay una meta de líneas, es lo máximo que puedes tardar.
about-gravity = En filas por segundo. Creciente sube un nivel cada diez líneas.
about-lock = Frames hasta que se fija una pieza apoyada.
about-entry = Frames de espera entre dos piezas.
about-clear = Frames de espera extra al hacer línea.
about-previews = Cuántas piezas ves venir.
about-hold = Si se puede guardar una pieza.
about-ghost = Si se ve dónde caerá la pieza.
about-randomizer = Una bolsa trae cada pieza una vez, o dos.
about-kicks = Adónde puede llevar la pieza un giro bloqueado.
about-spins = Con Todas, cualquier pieza que quede encajada al girar hace un mini.
about-attack = Liga multiplica los combos e incluye el surge.
about-combos = Si los combos suman al ataque.
about-garbage = Líneas por minuto que suben solas.
about-messiness = Cuánto cambia de lugar el hueco en un ataque.
about-stack = Una pila fugaz reaparece al hacer línea.
about-table = Líneas que envía cada jugada
value-off = No
value-on = Sí
value-guideline = Guideline
value-league = Liga
value-endless = Sin fin
value-instant = Al instante
value-level = Por nivel
value-rising = Creciente
value-shrinking = Menguante
value-bag = Bolsa de 7
value-random = Al azar
value-srs = SRS
value-t = Solo T
value-visible = Visible
value-fading = Fugaz
value-invisible = Invisible
value-double-bag = Bolsa de 14
value-srs-plus = SRS+
value-all-mini = Todas
row-count = { $count ->
        [one] 1 línea
       *[other] { $count } líneas
    }
a-second = { $count }/s
a-minute = { $count }/min
custom-save = Guardar
custom-play = Jugar
custom-friend = Con amigos
custom-reset = Restaurar
custom-saved = Tus modos guardados
progress = Progreso
progress-none = Aún no has jugado
progress-lifetime = Todo tu Tetris
trend-faults = Fallos por 100 piezas
trend-attack = APM en versus
trend-status = { $title }, desde lo más reciente: { $values }
figure-presses = Teclas
figure-attack = Ataque
pace-chart = Ritmo en PPS
pace-chart-best = Ritmo (tenue: récord)
time-went = En qué se fue el tiempo
time-thinking = Antes de pulsar
time-steering = Moviendo
time-between = Entre piezas
time-slowest = La más lenta: pieza { $number }
time-share = { $time }, { $percent }%
faults-heading = Fallos y teclas ideales
fault-place = #{ $number } { $piece }, columna { $column }
fault-keys = { $count ->
        [one] 1 tecla
       *[other] { $count } teclas
    }
faults-more = Y { $count } más
stroke-none = Solo suéltala
stroke-left = Toque ←
stroke-right = Toque →
stroke-left-wall = Pared ←
stroke-right-wall = Pared →
stroke-clockwise = Giro →
stroke-anticlockwise = Giro ←

## Puyo

all-clear = ¡Todo limpio!
chain-banner = Cadena { $number }
option-colours = Colores
puyo-endless = Sin fin
puyo-endless-summary = Cada vez más rápido
puyo-rocks = Rocas
puyo-rocks-summary = No paran de caer rocas
puyo-lesson-pop-four = Junta cuatro
puyo-lesson-pop-four-text = Cuatro o más puyos de un color explotan al tocarse. Si se llena la casilla marcada de arriba, pierdes.
puyo-lesson-a-chain-1 = Una cadena: 1
puyo-lesson-a-chain-1-text = Apila tres rojos. Apila tres verdes al lado y pon un cuarto verde sobre los rojos.
puyo-lesson-a-chain-2 = Una cadena: 2
puyo-lesson-a-chain-2-text = Suelta otro rojo junto a los rojos. Explotan, y el verde de encima cae.
puyo-lesson-a-chain-3 = Una cadena: 3
puyo-lesson-a-chain-3-text = Cae junto a los otros verdes, que también explotan. Es una cadena de dos: 360 puntos en vez de 80.
puyo-lesson-longer = Más larga
puyo-lesson-longer-text = Añade más escalones así. Tres eslabones dan 1000 puntos, y cinco, 4840. Pruébalo en Práctica.
puyo-lesson-rocks = Rocas
puyo-lesson-rocks-text = Una roca solo se va si explota un puyo a su lado. Tus cadenas envían rocas al rival y anulan las que esperan sobre tu tablero.
hint-above = Pista: columna { $column }, con el otro puyo encima.
hint-right = Pista: columna { $column }, con el otro puyo a la derecha.
hint-below = Pista: columna { $column }, con el otro puyo debajo.
hint-left = Pista: columna { $column }, con el otro puyo a la izquierda.
hint-goal = Meta: { $form }, { $links } eslabones
form-option = Pista: forma
links-option = Pista: cadena
form-free = Libre
form-stairs = Escalera
form-sandwich = Sándwich
form-gtr = GTR
numbers-option = Números
puyo-red = rojo
puyo-green = verde
puyo-blue = azul
puyo-yellow = amarillo
puyo-purple = morado
puyo-rock = roca
puyo-mixed = variado
link-count = { $count ->
        [one] 1 eslabón
       *[other] { $count } eslabones
    }
chain-held = { $links }: { $count } { $count ->
        [one] { $colour }
       *[other] { $colour ->
            [azul] azules
           *[other] { $colour }s
        }
    } en col. { $column }
chain-held-status = Hay una cadena de { $links }, que se dispara con { $count } { $count ->
        [one] { $colour }
       *[other] { $colour ->
            [azul] azules
           *[other] { $colour }s
        }
    } en la columna { $column }
chain-ready = { $links }, a punto
chain-ready-status = Hay una cadena de { $links }, a punto de explotar
tool-steps = Pasos
steps-status = Pasos de la cadena
no-chain = Aún no hay ninguna cadena que recorrer.
link-of = Eslabón { $number } de { $count }
link-pops = { $count } { $colour ->
        [azul] azules
       *[other] { $colour }s
    }: +{ $score }
chain-total = { $score } puntos en total
editor-rock = Roca
editor-pairing = Elige dos colores por par
undone = Deshecho
bad-field = Eso no es un tablero: { $cause }.
column-full = La columna 3 está llena
chain = Cadena
thinking = Pensando
resumed = Continuamos
pair-count = { $count ->
        [one] 1 par
       *[other] { $count } pares
    }
counter = ¡Contra!
chain-status = Cadena de { $number }
rocks-fell = { $count ->
        [one] Cayó 1 roca
       *[other] Cayeron { $count } rocas
    }
puyo-status = Puntos: { $score }. Mejor cadena: { $chain }.

## Chess

option-clock = Reloj, minutos
option-side = Juegas con
chess-white = Blancas
chess-black = Negras
chess-title = Ajedrez
chess-computer-summary = De novato a maestro
chess-two-summary = Una pantalla, o por enlace
chess-lesson-moving = Mover
chess-lesson-moving-text = Elige una pieza para ver adónde puede ir, y luego una casilla. O arrástrala. Si cae sobre una rival, la captura.
chess-lesson-checkmate = Jaque mate
chess-lesson-checkmate-text = Un rey atacado está en jaque y debe librarse de él. Si no puede, es jaque mate y la partida termina.
chess-lesson-castling = Enroque
chess-lesson-castling-text = Mueve el rey dos casillas hacia una torre, si ninguno se ha movido y el paso está libre y a salvo. La torre lo salta.
chess-lesson-en-passant = Al paso
chess-lesson-en-passant-text = Si un peón avanza dos casillas, se puede capturar como si avanzara una, pero solo en la jugada siguiente.
chess-lesson-promotion = Coronación
chess-lesson-promotion-text = El peón que llega a la última fila se convierte en dama, torre, alfil o caballo: tú eliges.
chess-lesson-draws = Tablas
chess-lesson-draws-text = Sin jugada legal ni jaque; la misma posición tres veces; 50 jugadas sin capturar ni mover peón; o sin piezas para dar mate.
chess-lesson-keys = Teclas
chess-lesson-keys-text = Las flechas mueven y Enter elige. { $undo } deshace, { $redo } rehace, { $hint } da una pista y { $flip } voltea el tablero. { $previous } y { $next } recorren las jugadas; Inicio y Fin van a la primera y la última. { $pause } abre la pausa, donde puedes abandonar o compartir. Pega o suelta un PGN o FEN para abrirlo.
picker-from = Desde { $first } de { $count }
picker-skip = Saltar { $count }
picker-refused = No se puede abrir la partida { $number }: { $cause }.
picker-title = Elige partida
picker-status = Elige una partida de las { $count }
white-resigns = Blancas abandonan
black-resigns = Negras abandonan
draw-declined = Tablas rechazadas
pgn-copied = PGN copiado.
ask-resign = ¿Abandonar?
ask-draw = ¿Tablas?
agree-draw = Acordar tablas
offer-draw = Ofrecer tablas
see-board = Ver el tablero
chess-progress = Jug. { $number }, { $side ->
        [Blancas] blancas
       *[Negras] negras
    }
hint-move = Pista: { $san }
looking-back = Jugada pasada
promote = Coronar
pgn-and-fen = PGN, FEN
finding-hint = Buscando pista
side-to-move = Juegan { $side ->
        [Blancas] blancas
       *[Negras] negras
    }
promote-status = Coronar { $role }
nowhere = ninguna casilla
selected = Elegiste { $square }; posibles destinos: { $targets }
game-resumed = Partida reanudada
taken-back = Jugada deshecha
paste-game = Pegar partida
copy-pgn = Copiar PGN
save-pgn = Guardar PGN
copy-fen = Copiar FEN
open-file = Abrir archivo
fen-copied = FEN copiado.
role-pawn = peón
role-knight = caballo
role-bishop = alfil
role-rook = torre
role-queen = dama
role-king = rey
piece-letters = RDTAC
square-white = { $square }, { $role ->
        [torre] torre blanca
        [dama] dama blanca
       *[other] { $role } blanco
    }
square-black = { $square }, { $role ->
        [torre] torre negra
        [dama] dama negra
       *[other] { $role } negro
    }
move-en-passant-check = Al paso, jaque
move-en-passant = Al paso
move-check = Jaque
move-castled = Enroque
move-played = { $side } jugaron { $san }: { $role } de { $from } a { $to }
move-passed = { $side } pasaron
move-takes = captura { $role }
move-promotes = corona { $role }
white-wins = Ganan blancas
chess-draw = Tablas
black-wins = Ganan negras
ending-checkmate = Jaque mate
ending-stalemate = Ahogado
ending-repetition = Triple repetición
ending-fifty-moves = Regla de 50 jugadas
ending-material = Material insuficiente
black-resigned = Negras abandonan
white-resigned = Blancas abandonan
ending-agreement = De mutuo acuerdo
ending-timeout = Por tiempo
ending-timeout-drawn = Tiempo, sin mate posible
ending-recorded = Según lo anotado
with-help = Con ayuda
verdict-with-help = { $verdict }, con ayuda
table-with-help = con ayuda
settings-pieces = Ajedrez
pieces-classic = Clásico
pieces-bold = Grueso
analyse = Analizar
analysis = Análisis
analysis-summary = Explora con el motor
chess-lesson-analysis-text = Mueve por ambos bandos, desde cualquier posición: una jugada distinta abre una variante. 1, 2 y 3 juegan las líneas del motor, y { $hint } las oculta. V cambia de variante, { $new } añade un comentario y Supr borra la jugada. Lo demás está en Extras.
analysis-start = Inicio
analysis-advice = Mueve una pieza, o pega un PGN o un FEN.
analysis-depth = Prof. { $depth }
analysis-clock = Reloj { $clock }
analysis-in-variation = En una variante
analysis-line = Línea { $number }: { $score }, { $moves }
analysis-refused = No se añadió, porque con eso { $cause }.
analysis-deleted = Borrado. Puedes deshacerlo.
analysis-replaced = Posición lista. Deshaz para recuperar lo anterior.
engine = Motor
engine-off = Motor apagado
comment = Comentario
comment-advice = Escribe un comentario
comment-full = Un comentario admite hasta { $most } caracteres.
capitals = Mayús
mark = Signo
no-mark = Ninguno
next-variation = Siguiente variante
promote-variation = Subir variante
delete-from-here = Borrar desde aquí
edit-position = Editar posición
play-from-here = Jugar desde aquí
not-in-variation = Esta jugada ya está en la línea principal.
no-variations = Aquí no hay otra jugada.
no-move-yet = Primero ve a una jugada.
editor-eraser = Borrador
editor-piece = { $side }: { $role }
editor-castling = { $side } { $castling }
editor-refused = Esa posición no se puede jugar: { $cause }.

## The coach: lessons, puzzles, trainers and drills

mode-learn = Lecciones
mode-learn-summary = Aprende jugando
mode-puzzles = Puzles
mode-puzzles-summary = Siempre nuevos, a tu nivel
mode-drills = Repasos
mode-drills-summary = Corrige tus errores
mode-openers = Aperturas
mode-openers-summary = Domina la primera bolsa
mode-finesse = Finesse
mode-finesse-summary = Pulsa menos teclas
note-level = Nivel { $level }
note-due = { $count } para hoy
welcome = ¿Primera vez? Aprende en un minuto
welcome-short = Aprende en 1 minuto
skip = Omitir
course-progress = { $done } de { $count } lecciones hechas
course-start = Empezar
course-done = Fin del curso
lesson-done = ¡Muy bien!
lessons = Lecciones
medal = Medalla
medal-none = Aún sin medalla
medal-bronze = Bronce
medal-silver = Plata
medal-gold = Oro
medal-for-silver = Plata: sin usar Ver
medal-for-gold = Oro: sin fallos ni pistas
watch = Mira cómo se hace.
now-you-try = Ahora te toca.
hint-went-back = Vuelves adonde la pista sirve.
pieces-left = Piezas: { $queue }
piece-held = En el hold: { $piece }
goal-lines = Haz { $count ->
        [one] una línea
       *[other] { $count } líneas
    }
goal-quad = Haz cuatro líneas de golpe
goal-spin = Haz un T-spin { $count ->
        [1] simple
        [2] doble
       *[3] triple
    }
goal-mini = Haz un mini T-spin
goal-back-to-back = Haz un back to back
goal-combo = Haz línea { $count } veces seguidas
goal-perfect-clear = Vacía el tablero
goal-dig = Limpia las líneas grises
goal-no-holes = Apila sin dejar huecos
goal-finesse = Pulsa lo mínimo
goal-build = Construye la figura
goal-sound = Busca una jugada mejor
goal-chain = { $count ->
        [one] Explota un grupo
       *[other] Haz una cadena de { $count }
    }
goal-all-clear = Vacía el tablero
goal-rocks = Quita todas las rocas
goal-answer = Anula las { $count } rocas
goal-line = Busca la mejor jugada
goal-mate = Da mate { $count ->
        [one] en una jugada
       *[other] en { $count } jugadas
    }
goal-captures = { $count ->
        [one] Captura el peón
       *[other] Captura todo en { $count } jugadas
    }
miss-out-of-pieces = No quedan piezas. Prueba otra vez.
miss-out-of-pairs = No quedan pares. Prueba otra vez.
miss-out-of-moves = No quedan jugadas. Prueba otra vez.
miss-topped-out = Llegaste al tope. Prueba otra vez.
miss-misplaced = Ese no es su lugar. Prueba otra vez.
miss-covers-cell = Así tapas un hueco. Prueba otra vez.
miss-short-chain = { $count ->
        [one] Solo fue un eslabón.
       *[other] Solo fueron { $count } eslabones.
    } Prueba otra vez.
miss-rocks-fell = Se colaron rocas. Prueba otra vez.
miss-wrong-move = Esa no es la jugada. Prueba otra vez.
miss-stalemate = Rey ahogado: tablas. Prueba otra vez.
miss-same-move = Eso es lo que jugaste en la partida.
press-with = { $action }: { $keys }
press-left = A la izquierda
press-right = A la derecha
press-soft-drop = Bajar
press-hard-drop = Soltar
press-hold = Guárdala con Hold
press-either = { $one } o { $other }
finding-puzzle = Buscando un puzle…
puzzle-title = Puzle, nivel { $level }
puzzle-pieces = Usa estas piezas, en este orden.
puzzle-pieces-hold = Usa estas piezas. Tienes hold.
puzzle-pairs = Usa estos pares, en este orden.
puzzle-white = Blancas juegan y ganan.
puzzle-black = Negras juegan y ganan.
solved = Resuelto
first-try = Al primer intento
your-level = Tu nivel
learned = Aprendido
opener-tki = TKI
opener-pco = Perfect clear
opener-mko = MKO
opener-dt-cannon = DT Cannon
opener-ajanba = Ajanba
opener-pelican = Pelican
opener-own = Tu fumen
opener-new-bag = Otra bolsa
opener-paste = Pegar fumen
opener-allowed = Esta bolsa permite
opener-others = Con otra bolsa
opener-status = Bolsa { $bag }. { $count ->
        [0] No permite ninguna
       *[other] Permite { $openers }
    }
opener-builds = { $builds } de { $needed } sin fallos
opener-clean-builds = Sin fallos
opener-built = Completado
opener-outlined = Sigue los contornos, y usa el hold si el contorno es de otra pieza.
opener-by-heart = Hazla de memoria. Puede ir en espejo.
opener-no-outlines = Ahora, de memoria
finesse-words = Suelta cada pieza en su contorno. Lo que más fallas sale más.
flawless = Impecable
round-done = Fin de ronda
drill = Repaso
drill-words = Aquí te equivocaste. { $kind }.
drill-returns = { $days ->
        [0] Solo cuenta el primer intento: vuelve hoy
        [one] Se repetirá mañana
       *[other] Se repetirá en { $days } días
    }
drills-due = Pendientes
drills-none = Aún no hay repasos. Termina una partida de Tetris, Puyo o ajedrez y elige Revisar: tus peores errores vendrán aquí hasta que los corrijas.
drills-start = { $count ->
        [one] Hacer 1 repaso
       *[other] Hacer { $count } repasos
    }
drills-next = Nada pendiente. El próximo repaso llega { $days ->
        [one] mañana
       *[other] en { $days } días
    }.
drills-all-learned = Ya dominas todos los repasos. Revisa otra partida para tener más.
drills-deck = { $open } por aprender, { $learned ->
        [one] 1 aprendido
       *[other] { $learned } aprendidos
    }
drills-trends = { $game }: errores por 100 jugadas
trend-shrinking = Bajan
trend-growing = Suben
trend-steady = Igual
kind-holes = Huecos
kind-surface = Pila irregular
kind-height = Pila muy alta
kind-clears = Líneas perdidas
kind-spins = T-spins perdidos
kind-buried = Cadenas tapadas
kind-fired-short = Cadenas cortas
kind-defence = Sin respuesta
kind-crowding = Entrada obstruida
kind-mates = Mates
kind-lost-pieces = Piezas perdidas
kind-forks = Horquillas
kind-missed-wins = Capturas omitidas
kind-position = Jugadas flojas

## Tetris: the course

chapter-tetris-basics = Lo básico
learn-tetris-first-steps = Primeros pasos
learn-tetris-first-steps-text = Lleva cada pieza al lugar punteado. Las líneas llenas desaparecen.
learn-tetris-turning = Los dos giros
learn-tetris-turning-text = Un giro a la izquierda es más rápido que tres a la derecha.
learn-tetris-steps = S y Z
learn-tetris-steps-text = De pie, la S y la Z encajan en un escalón. Una es el reflejo de la otra.
learn-tetris-hold = Hold
learn-tetris-hold-text = Esta S no encaja bien. Guárdala en el hold y juega la siguiente.
learn-tetris-swap = Recupérala
learn-tetris-swap-text = Usa otra vez el hold para cambiar la pieza que cae por la guardada.
learn-tetris-tuck = Por debajo
learn-tetris-tuck-text = La caída suave baja la pieza sin fijarla: puedes meterla bajo un saliente.
chapter-tetris-stacking = Apilar
learn-tetris-flat = Bien planas
learn-tetris-flat-text = Un hueco tapado cuesta recuperarlo. Apoya cada pieza por su lado plano.
learn-tetris-room-for-all = Lugar para S y Z
learn-tetris-room-for-all-text = La S y la Z no encajan en suelo plano. Anticípate y déjales un escalón.
learn-tetris-whole-bag = Una bolsa entera
learn-tetris-whole-bag-text = Cada bolsa trae las siete piezas. Guarda la que llegue antes de tiempo.
learn-tetris-quad = Cuatro de golpe
learn-tetris-quad-text = Cuatro líneas de golpe puntúan más. Guarda la I hasta tenerlas listas.
learn-tetris-well = Deja un pozo
learn-tetris-well-text = Llena nueve columnas y deja la décima libre para la I.
learn-tetris-skim = Recorta la pila
learn-tetris-skim-text = Una pieza puede cruzar el pozo si completa sus líneas. Además, la pila baja.
chapter-tetris-finesse = Finesse
learn-tetris-walls = Hasta la pared
learn-tetris-walls-text = Finesse es pulsar lo mínimo. Mantén una dirección: cuenta como una sola tecla.
learn-tetris-tap-back = Ida y vuelta
learn-tetris-tap-back-text = Para quedar cerca de la pared, ve hasta ella y vuelve con un toque.
learn-tetris-short-turns = El giro corto
learn-tetris-short-turns-text = Nunca gires tres veces. Un giro hacia el otro lado hace lo mismo.
learn-tetris-upright = Piezas de pie
learn-tetris-upright-text = Al ponerse de pie, la I, la S y la Z quedan más hacia el lado al que las giras.
chapter-tetris-digging = Excavar
learn-tetris-dig = Basura
learn-tetris-dig-text = Cada línea gris tiene un hueco. Llena el de arriba para llegar al siguiente.
learn-tetris-keep-open = El próximo hueco
learn-tetris-keep-open-text = Mira dónde está el próximo hueco y no dejes nada encima.
learn-tetris-lid = Quita la tapa
learn-tetris-lid-text = Si un hueco está tapado, completa primero la línea que lo tapa.
learn-tetris-cheese = Línea por pieza
learn-tetris-cheese-text = Aquí cada pieza puede hacer línea, si ninguna tapa un hueco de más abajo.
chapter-tetris-spins = T-spins
learn-tetris-spin-double = T-spin doble
learn-tetris-spin-double-text = Baja la T de pie hasta la ranura y gírala bajo el saliente. Envía cuatro líneas.
learn-tetris-spin-single = T-spin simple
learn-tetris-spin-single-text = Es un spin si lo último que haces es girar y la T tiene tres esquinas ocupadas.
learn-tetris-ledge = Pon el saliente
learn-tetris-ledge-text = A esta ranura le falta el saliente. Cubre una esquina y haz el spin.
learn-tetris-slot = Crea la ranura
learn-tetris-slot-text = Una Z horizontal puede llenar la fila y formar el saliente a la vez.
learn-tetris-spin-mini = Mini T-spin
learn-tetris-spin-mini-text = Pega la T a la pared y métela girando. Un mini es débil, pero mantiene el back to back.
learn-tetris-spin-triple = T-spin triple
learn-tetris-spin-triple-text = Desliza la T bajo el techo y gira. El kick la baja dos filas, y envía seis líneas.
learn-tetris-roof = Pon el techo
learn-tetris-roof-text = Un triple necesita un techo sobre la ranura, con una fila libre debajo.
chapter-tetris-attack = Back to back y combos
learn-tetris-back-to-back = Back to back
learn-tetris-back-to-back-text = Un spin o un quad vale más tras otro, si no haces líneas normales en medio.
learn-tetris-two-spins = Dos spins
learn-tetris-two-spins-text = Al completar la ranura de arriba, su saliente cae sobre la de abajo.
learn-tetris-combo = Un combo
learn-tetris-combo-text = Haz línea con cada pieza, y cada una enviará más que la anterior.
learn-tetris-four-wide = 4-wide
learn-tetris-four-wide-text = Con tres bloques en un pozo de ancho cuatro, casi toda pieza hace línea y deja otros tres.
chapter-tetris-openers = Aperturas
learn-tetris-tki = TKI
learn-tetris-tki-text = Si la I sale pronto, ponla horizontal. La primera bolsa acabará en T-spin doble.
learn-tetris-mko = MKO
learn-tetris-mko-text = Si la J y la L salen pronto, acuéstalas separadas. La segunda bolsa pone el saliente.
learn-tetris-dt-base = DT Cannon: base
learn-tetris-dt-base-text = La primera bolsa del DT Cannon deja libre la tercera columna.
learn-tetris-dt-cannon = DT Cannon: fuego
learn-tetris-dt-cannon-text = La J y la L techan la ranura. Luego, un doble abre paso a un triple.
chapter-tetris-perfect = Perfect clears
learn-tetris-two-rows = Tablero vacío
learn-tetris-two-rows-text = Si no dejas nada, envías diez líneas. Dos piezas iguales pueden formar una caja.
learn-tetris-pc-base = La apertura PC
learn-tetris-pc-base-text = Haz una caja a la izquierda y una rampa a la derecha. Deja la I en el hold.
learn-tetris-first-pc = Tu primer PC
learn-tetris-first-pc-text = Cuatro piezas llenan lo que queda. La primera se desliza bajo la Z.
learn-tetris-own-pc = Por tu cuenta
learn-tetris-own-pc-text = La misma apertura, con otras piezas. Empieza por el hueco bajo la Z.

## Puyo: the course

chapter-puyo-popping = Explotar puyos
learn-puyo-four = Grupo de cuatro
learn-puyo-four-text = Cuatro de un color explotan al tocarse. En diagonal no cuenta.
learn-puyo-turn = Gira el par
learn-puyo-turn-text = Un puyo gira en torno al otro. Gira dos veces para ponerlo debajo.
learn-puyo-split = Separa el par
learn-puyo-split-text = Un par que queda sobre un desnivel se separa, y cada mitad cae.
learn-puyo-sort = Ordena por color
learn-puyo-sort-text = Mantén junto cada color y fíjate en los pares que vienen.
learn-puyo-rocks = Rocas
learn-puyo-rocks-text = Las rocas no forman grupos. Se van si explota un puyo a su lado.
chapter-puyo-stairs = Escalera
learn-puyo-chain = Una cadena
learn-puyo-chain-text = Explota los rojos. El verde cae y también explota: eso es una cadena.
learn-puyo-key = El puyo clave
learn-puyo-key-text = Pon el cuarto verde sobre los rojos: desde ahí caerá en su lugar.
learn-puyo-stairs = Escalera
learn-puyo-stairs-text = Cada columna de tres lleva encima la clave de la de su derecha.
learn-puyo-build-stairs = Haz la escalera
learn-puyo-build-stairs-text = Primero las columnas, luego las claves y al final el rojo que la dispara.
learn-puyo-two-and-two = Dos y dos
learn-puyo-two-and-two-text = Un escalón también puede ser de dos puyos, más otros dos que caen al lado.
learn-puyo-four-steps = Cuatro escalones
learn-puyo-four-steps-text = Termina las columnas, dale a cada una su clave y dispara.
chapter-puyo-sandwich = Sándwich
learn-puyo-sandwich = Un sándwich
learn-puyo-sandwich-text = Aquí hay un rojo entre verdes. Cuando explota, se juntan.
learn-puyo-filling = Pon el relleno
learn-puyo-filling-text = Pon un rojo sobre los verdes, y un verde sobre ese rojo.
learn-puyo-three-layers = Tres capas
learn-puyo-three-layers-text = Cada color es el relleno de la columna siguiente.
learn-puyo-four-layers = Cuatro capas
learn-puyo-four-layers-text = Pon los rellenos en horizontal y luego cierra cada columna.
chapter-puyo-gtr = GTR y colas
learn-puyo-gtr = GTR
learn-puyo-gtr-text = Esta esquina se dispara por arriba a la izquierda, y deja construir encima y al lado.
learn-puyo-build-gtr = Haz el GTR
learn-puyo-build-gtr-text = Dos verdes van en el suelo, bajo una L roja. Otros dos esperan al lado.
learn-puyo-floor = Por el suelo
learn-puyo-floor-text = Alarga la cadena hacia la derecha, con amarillos bajo azules.
learn-puyo-tail = Una cola
learn-puyo-tail-text = La cola es lo que cae al explotar el último eslabón. Pon un amarillo sobre los azules.
learn-puyo-long-tail = Alarga la cola
learn-puyo-long-tail-text = Los rojos de la derecha se juntarán cuando se vayan los amarillos.
learn-puyo-fold = Construye encima
learn-puyo-fold-text = Pon un amarillo entre los tres rojos y el cuarto. La cadena empieza un eslabón antes.
learn-puyo-six = Cadena de seis
learn-puyo-six-text = Ya hay cinco eslabones. Añade otro encima y dispara.
chapter-puyo-versus = Contra un rival
learn-puyo-all-clear = Todo limpio
learn-puyo-all-clear-text = Vacía el tablero, y tu próxima cadena enviará treinta rocas más.
learn-puyo-answer = Frena un ataque
learn-puyo-answer-text = Hay rocas esperando sobre el tablero. Una cadena tuya las anula antes de que caigan.
learn-puyo-big-answer = Gran respuesta
learn-puyo-big-answer-text = Tres eslabones solo anulan 14 rocas. Te da tiempo a añadir el cuarto.
learn-puyo-dig-out = Desentiérralos
learn-puyo-dig-out-text = Las rocas han tapado los rojos. Explota algo junto a ellas para abrirte paso.

## Chess: the course

chapter-chess-moves = Los movimientos
learn-chess-rook = La torre
learn-chess-rook-text = La torre recorre filas y columnas hasta donde quiera. Captura donde se detiene.
learn-chess-bishop = El alfil
learn-chess-bishop-text = El alfil va en diagonal hasta donde quiera, así que nunca cambia de color.
learn-chess-queen = La dama
learn-chess-queen-text = La dama se mueve como una torre o como un alfil.
learn-chess-knight = El caballo
learn-chess-knight-text = El caballo salta en L: dos casillas en línea recta y una hacia un lado.
learn-chess-king = El rey
learn-chess-king-text = El rey da un paso en cualquier dirección, pero nunca a una casilla atacada.
learn-chess-pawn = El peón
learn-chess-pawn-text = El peón avanza una casilla, o dos en su primera jugada. Captura en diagonal.
learn-chess-check = Salir del jaque
learn-chess-check-text = Atacan a tu rey. Debes moverlo, cubrirlo o capturar la pieza atacante.
learn-chess-castling = El enroque
learn-chess-castling-text = Mueve el rey dos casillas hacia su torre, y ella lo salta. Ninguno debe haberse movido.
learn-chess-en-passant = Al paso
learn-chess-en-passant-text = Este peón acaba de avanzar dos casillas. Solo ahora puedes capturarlo como si fuera una.
chapter-chess-mates = Jaque mate
learn-chess-back-rank = Jaque mate
learn-chess-back-rank-text = Un jaque sin salida gana la partida. A este rey lo encierran sus propios peones.
learn-chess-promotion = La coronación
learn-chess-promotion-text = El peón que llega al final se convierte en dama, o en otra pieza que no sea el rey.
learn-chess-support = Con apoyo
learn-chess-support-text = La dama puede dar mate pegada al rey, si otra pieza la protege.
learn-chess-stalemate = Sin ahogar
learn-chess-stalemate-text = Si un bando no puede mover y no está en jaque, son tablas. Asegúrate de dar jaque.
learn-chess-ladder = Dos torres
learn-chess-ladder-text = Una torre corta una fila y la otra da jaque en la siguiente. Lleva al rey al borde.
learn-chess-king-and-queen = Rey y dama
learn-chess-king-and-queen-text = Encierra al rey en el borde, déjale una jugada y acerca tu rey.
learn-chess-king-and-rook = Rey y torre
learn-chess-king-and-rook-text = Corta la huida para que los reyes queden frente a frente. Luego da jaque por el borde.
chapter-chess-tactics = Táctica
learn-chess-free-piece = Pieza gratis
learn-chess-free-piece-text = Antes de cada jugada, busca piezas que nadie proteja.
learn-chess-fork = La horquilla
learn-chess-fork-text = Ataca dos piezas a la vez: solo una podrá escapar.
learn-chess-double-attack = Jaque y ataque
learn-chess-double-attack-text = Un jaque exige respuesta. Busca uno que ataque también la torre.
learn-chess-pin = La clavada
learn-chess-pin-text = El caballo cubre a su rey y no puede moverse. Atácalo con algo de poco valor.
learn-chess-skewer = La enfilada
learn-chess-skewer-text = Da jaque en línea y captura lo que hay detrás del rey.
learn-chess-discovery = La descubierta
learn-chess-discovery-text = Tu alfil tapa tu torre. Apártalo dando jaque.
learn-chess-sacrifice = Un sacrificio
learn-chess-sacrifice-text = Solo la torre defiende la última fila. El mate vale cualquier precio.
learn-chess-smothered = Mate de la coz
learn-chess-smothered-text = Obliga a la torre a ocupar la última casilla libre, y el caballo hará el resto.

## Rivals, trophies and the day's tasks

rival-chick = Pío
rival-frog = Musgo
rival-rabbit = Trébol
rival-cat = Michi
rival-bear = Bruno
rival-fox = Brasa
rival-owl = Sabio
rival-robot = Cenit
rival-level = { $level } { $name }
ladder = Rivales
ladder-progress = { $game }: { $beaten } de { $count } vencidos
ladder-wins = Nivel { $level }{ $wins ->
        [0] {""}
        [one] , 1 victoria
       *[other] , { $wins } victorias
    }
ladder-draw = Nivel { $level }: busca el empate
trophies = Trofeos
earned = Logrado
drill-damaged = Se descartó un repaso dañado.
trophy-earned = Nuevo trofeo: { $name }
medal-next = { $medal ->
        [1] Bronce
        [2] Plata
       *[3] Oro
    } con { $mark }
unlocks-skin = Desbloquea los bloques { $name }
unlocks-scene = Desbloquea el fondo { $name }
trophy-bricklayer = Albañil
trophy-bricklayer-task = Haz 500 líneas en total
trophy-sprinter = Velocista
trophy-sprinter-task = Haz un Sprint de 40 en menos de dos minutos
trophy-long-run = Fondista
trophy-long-run-task = Termina un Maratón
trophy-regular = Constante
trophy-regular-task = Juega siete veces el Reto diario
trophy-graduate = Diploma
trophy-graduate-task = Termina todas las lecciones
trophy-champion = En la cima
trophy-champion-task = Vence a Cenit sin ayuda
trophy-lucky-seven = Siete de oro
trophy-lucky-seven-task = Haz una cadena de siete en Sin fin o Rocas
trophy-club-player = Nivel de club
trophy-club-player-task = Vence sin ayuda a Trébol o a alguien más fuerte
trophy-tactician = Ojo táctico
trophy-tactician-task = Resuelve un puzle de nivel 5 al primer intento
trophy-stalwart = Muralla
trophy-stalwart-task = Empata con Cenit
settings-scenery = Fondo
settings-skin = Bloques
scene-changing = Por nivel
scene-blossom = Flores
scene-storm = Tormenta
scene-dunes = Dunas
scene-nebula = Nebulosa
skin-bevel = Relieve
skin-flat = Liso
skin-glass = Cristal
skin-brick = Ladrillo
skin-gem = Gema
skin-neon = Neón
today = Hoy
today-count = Hoy { $done }/3
today-status = Llevas { $done } de 3
today-heading = Quadcade, { $date }
today-daily = Mantiene tu racha
today-score = { $score } puntos
today-puzzle = El puzle del día
today-drills = { $count ->
        [0] Nada pendiente
        [one] 1 pendiente
       *[other] { $count } pendientes
    }
today-streak = { $days ->
        [0] Aún sin racha
        [one] Racha de 1 día
       *[other] Racha de { $days } días
    }
today-all-done = Todo hecho. Mañana habrá más.
today-copied = Resultado de hoy copiado.

## Tic-tac-toe

tictactoe-title = Tres en raya
tictactoe-computer-summary = El nivel 3 nunca pierde
tictactoe-two-summary = Por turnos, en una pantalla
tictactoe-lesson-three-in-a-row = Tres en raya
tictactoe-lesson-three-in-a-row-text = Cada uno marca una casilla por turno. Gana quien junte tres en fila, columna o diagonal. En cada ronda cambia quién empieza.
tictactoe-lesson-two-threats = Doble amenaza
tictactoe-lesson-two-threats-text = Crea dos amenazas a la vez: solo podrán tapar una. Un tablero lleno sin tres en raya es empate.
tictactoe-lesson-keys = Teclas
tictactoe-lesson-keys-text = Del 1 al 9 marcas las casillas en orden de lectura. O muévete con las flechas y marca con Enter. { $undo } deshace y { $pause } pausa.
cell-taken = La casilla { $number } está ocupada
mark-played = { $mark } jugó { $number }, { $place }
new-round = Nueva ronda
move-count = { $count ->
        [one] 1 jugada
       *[other] { $count } jugadas
    }
cell-1 = arriba a la izquierda
cell-2 = arriba
cell-3 = arriba a la derecha
cell-4 = izquierda
cell-5 = centro
cell-6 = derecha
cell-7 = abajo a la izquierda
cell-8 = abajo
cell-9 = abajo a la derecha
x-wins = Gana X
o-wins = Gana O
x-to-move = Juega X
o-to-move = Juega O
winner-x = Victoria de X
winner-o = Victoria de O
tictactoe-drawn = Nadie cedió terreno
computer-wins = Gana la CPU
congratulations = ¡Felicidades!
computers-turn = Turno de la CPU
your-turn = Tu turno
tictactoe-aim = Alinea tres y ganas
draws = Empates
cell-status = Casilla { $number }, { $place }, { $mark }
tally-status = Marcador: X { $x }, O { $o }, empates { $draws }

## Live play: the way in, and the lobby

settings-live = Juego en línea
your-name = Tu nombre
name-advice = Escribe un nombre
tap-to-type = Toca para escribir
space = Espacio
enter-code = Usar un código
code-advice = 18 letras y números
servers = Servidores
servers-none = Ninguno: sin juego en línea
servers-usual = Estándar
not-taken = No se aceptó: { $cause }.
bad-servers = La lista de servidores tiene un error: { $cause }.
live-play-off = No hay juego en línea porque la lista de servidores está vacía. Añade uno en Ajustes, en Servidores.
consent-title = ¿Conectar?
consent-question = Esta sala usa un servidor que no está en tu lista:
consent-meaning = Vería tu dirección de red, pero no tu nombre ni tu partida. Conéctate solo si confías en quien te envió el enlace.
connect = Conectar
ticket-not-kept = Si recargas, perderás tu asiento en esta sala: { $cause }.
made-up-name = { $animal } { $quality }
computer-in-room = { $animal } CPU { $level }
name-qualities = Audaz Veloz Feliz Ágil Sagaz Tenaz Leal Noble Hábil Fuerte Alegre Amable Gentil Jovial Genial Sutil Vivaz Capaz Libre Firme Dulce Fiel Cortés Feroz
name-animals = Oso Abeja Búho Ciervo Alce Lince Topo Nutria Panda Foca Koala Garza Liebre Rana Lobo Tigre Puma Llama Tucán Delfín Erizo Castor Halcón Cisne
one-and-another = { $first } y { $second }
room = Sala
room-race = Carrera
room-connecting = Conectando con la sala.
room-no-server = Sin respuesta de { $hosts }. Revisa tu conexión o prueba otra red: algunas bloquean estos servidores. Reintentando.
room-nobody = No hay nadie en esta sala. Quizá el anfitrión salió o cambió de aplicación. Espera aquí o pide otro enlace.
room-full = La sala está llena, con 24 personas. Espera a que haya lugar o abre tu propia sala.
room-newer = Tus amigos tienen un Quadcade más nuevo. Recarga la página o actualiza el programa, y vuelve a abrir el enlace.
room-older = Tus amigos tienen un Quadcade más antiguo. Pídeles que recarguen la página o actualicen el programa, y que envíen otro enlace.
room-stranger = Alguien intenta entrar con otra versión de Quadcade. Quien tenga la más antigua debe recargar o actualizar.
room-removed = El anfitrión te ha expulsado de la sala. Puedes abrir la tuya en «Con amigos».
room-closed = El anfitrión ha cerrado la sala. Pide otro enlace o abre una sala en «Con amigos».
room-closed-by-you = Has cerrado la sala.
room-elsewhere = Otra ventana ha ocupado tu asiento. Sigue allí, o recarga esta para recuperarlo.
carried-by = Conexión cifrada a través de { $hosts }
leave-room = Salir
ready = Listo
member-ready = Listo
not-ready = Sin confirmar
you-are-ready = ¡Listo!
ready-advice = Empieza con todos listos
ready-invite = Primero envía el enlace
ready-watching = Verás la próxima partida
ready-alone = Ahora envía el enlace
ready-waiting = Esperando a los demás
to-the-match = Ir a la partida
match-is-on = Se está jugando ahora
watching = Mirando
seat-plays = Jugar
you-watch = Estás mirando esta partida.
reconnecting = Reconectando
qr-code = Código QR
code-is = Código { $code }
invite-copied = Enlace copiado. Envíaselo a un amigo.
invite-advice = Tu amigo puede escanearlo, o elegir «Usar un código» en cualquier juego.
attendance =
    { $players ->
        [one] 1 jugador
       *[other] { $players } jugadores
    }{ $watchers ->
        [0] {""}
       *[other] , { $watchers } mirando
    }
own-name = { $name } (tú)
says = «{ $phrase }»
delay = { $ms } ms
with-handicap = ventaja { $steps }
add-computer = Añadir CPU
rules = Reglas
change-rules = Juego y reglas
first-to = A { $rounds ->
        [one] 1 victoria
       *[other] { $rounds } victorias
    }
at-level = nivel { $level }
name-and-seat = Tu asiento
close-room = Cerrar sala
ask-close = ¿Cerrarla?
closing-ends-it = Se acaba para todos
rounds-to-win = Victorias
puyo-colours = Colores Puyo
tetris-rules = Reglas Tetris
room-clock = Reloj
about-versus = Juegan hasta ocho, y gana la ronda el último en pie. Cada uno elige Tetris o Puyo en «Tu asiento».
about-race = Hasta ocho juegan con las mismas piezas de Tetris. Gana la ronda quien llega primero a la meta.
about-chess = Los colores se alternan. El reloj da minutos por bando, más segundos por jugada.
about-tictactoe = Empieza X, y cada vez le toca a uno ser X.
only-the-host = Solo el anfitrión puede cambiarlas.
seat = Asiento
member-gone = Este jugador ha salido de la sala.
matches-won = Partidas ganadas aquí: { $count }
change-name = Cambiar tu nombre
handicap = Ventaja
handicap-attacks = Cada punto quita un cuarto a los ataques que recibe este asiento.
handicap-time = Cada punto da a este asiento un 50% más de tiempo.
remove = Expulsar
ask-remove = ¿Expulsar?
past-game = { $first } vs. { $second }
past-games-none = Aquí se guardan las partidas que juegas con amigos en una sala.

## Live play: a match

say = Decir
phrase-hello = ¡Hola!
phrase-luck = ¡Suerte!
phrase-nice = ¡Qué buena!
phrase-oops = ¡Uy!
phrase-good-game = ¡Bien jugado!
phrase-again = ¿Otra?
seat-note = { $name }: { $note }
target = Objetivo
aim-random = Mira: al azar
aim-attacker = Mira: atacante
aim-seat = Mira: { $name }
placing = #{ $place }
knocked-out = Quedas fuera, en el puesto { $place }
place-of = Puesto { $place } de { $seats }
winning-time = Tiempo: { $time }
match-goes-on = La partida sigue
resign = Abandonar
ask-forfeit = ¿Abandonar?
ask-leave = ¿Salir?
leaving-forfeits = Perderás la partida
computer-leaves-too = La CPU se va contigo
seat-waits = Tu asiento te espera, pero no mucho. Vuelve a él desde «Con amigos».
rematch = Revancha
wins = Gana { $name }
match-drawn = La partida acaba en empate
out-resigned = Abandonó
out-left = Salió
out-absent = Ausencia larga
out-removed = Expulsión
out-rules = Violó las reglas
out-fast = Reloj acelerado
out-stalled = Se quedó atrás
you-are = Juegas con { $side ->
        [Blancas] blancas
       *[Negras] negras
    }
waiting-for = Esperando a { $name }
take-back = Deshacer
accept = Aceptar
decline = Rechazar
premove = Jugada anticipada
draw-offered = Tablas ofrecidas
offer-declined = Oferta rechazada
draw-to-answer = ¿Aceptas tablas?
take-back-offered = Pediste deshacer
take-back-to-answer = ¿Permites deshacer?

## Errors. Most are causes, which go inside another message

error-too-long = ocupa más de { $bytes } bytes
error-not-a-number = { $option } { $value } no es un número del { $first } al { $last }
error-range = de { $least } a { $most }
error-not-a-value = { $rule } no puede ser { $value } (prueba { $allowed })
error-two-goals = solo puede haber una meta, así que elige lines o dig
error-no-name = necesita un nombre
error-name-taken = ya tienes otro modo con ese nombre
error-many-customs = ya tienes { $most } modos guardados; borra uno antes
error-ttc-json = la línea { $line } del archivo de TETR.IO está dañada
error-ttc-empty = no contiene ajustes de TETR.IO
error-ttc-value = en el archivo de TETR.IO, { $name } no está entre { $least } y { $most }
error-ttc-style = las teclas del archivo de TETR.IO usan un estilo desconocido, { $style }
error-misplaced-fumen = solo tetris/practice puede partir de un fumen
error-misplaced-field = solo puyo/practice puede partir de un tablero
error-misplaced-rival = solo computer y two-players tienen rival
error-mistyped-code = el código de la sala está mal escrito o incompleto; revisa sus 18 caracteres o pide el enlace
error-not-a-broker = { $address } no es una dirección de servidor, que empieza por wss:// o ws://
error-not-cells = las jugadas { $moves } no son casillas libres del 1 al 9, o siguen tras el final de la partida
error-in-fumen = en el fumen, { $cause }
error-in-field = en el tablero, { $cause }
error-unknown-game = no existe el juego { $name } (prueba { $known })
error-unknown-mode = no existe el modo { $name } (prueba { $known })
error-unknown-option = no existe la opción { $name } (prueba { $known })
error-unknown-rival = no existe el rival { $name } (prueba { $known })
error-unknown-lesson = no existe la lección { $name } (prueba { $known })
error-unknown-opener = no existe la apertura { $name } (prueba { $known })
error-no-drill = ese repaso no está en este dispositivo
error-nothing-to-build = el fumen no tiene piezas que se puedan jugar una tras otra
error-not-places = { $places } no es una lista de hasta { $most } posiciones, como Ts3-In1
error-unknown-side = no existe el bando { $name } (prueba { $known })
error-no-replay = no contiene ningún enlace replay/
error-replay-cut = la repetición está incompleta
error-replay-cut-by = a la repetición { $count ->
        [one] le falta un carácter
       *[other] le faltan { $count } caracteres o más
    }
error-replay-altered = la repetición fue alterada y no pasa la suma de control
error-replay-newer = la repetición es de un Quadcade más nuevo (reglas de la versión { $version })
error-replay-long = la repetición dice durar más de un día, que es el límite
error-replay-large = la repetición pasa de { $megabytes } MB, que es el límite
error-replay-impossible = la repetición fue alterada y su partida es imposible
error-fumen-pages = tiene más de { $most } páginas
error-fumen-prefix = le falta v115@ antes de los datos
error-fumen-version = es v{ $version }, y solo se leen v115 y v110 (conviértelo con un editor de fumen)
error-fumen-stray = el carácter { $place } es { $letter }, que no es un dígito de fumen
error-page-cut = la página { $page } está incompleta
error-page-field = la página { $page } tiene el tablero dañado
error-page-piece = la página { $page } tiene una pieza dañada
error-page-comment = la página { $page } tiene un comentario dañado
error-tetris-tall = un tablero tiene como máximo { $most } filas
error-tetris-width = la fila { $row } no tiene { $width } casillas
error-tetris-letter = la fila { $row } tiene una letra desconocida, { $letter }
error-puyo-tall = tiene { $rows } filas, y el máximo es { $most }
error-puyo-width = el ancho de la fila { $row } es { $width }, no { $right }
error-puyo-letter = la fila { $row } tiene una letra desconocida, «{ $letter }» (usa R G B Y P, # y .)
error-puyop-path = esa dirección no incluye un tablero, como en puyop.com/s/FIELD
error-puyop-digit = la fila { $row } tiene { $letter }, que no es un dígito de puyop
error-puyop-cell = la fila { $row } tiene { $letter }, que no es ni un color ni una roca
error-puyop-move = la jugada { $number } no es un par colocado en el tablero
error-puyop-width = su tablero no tiene 6 columnas
error-empty = no contiene nada
error-after-link = sobra { $more } después del enlace
error-no-field = el enlace no es puyop.com/s/FIELD ni tiene field=
error-fen-long = un FEN ocupa como máximo { $bytes } bytes
error-variant = es la variante { $name }, y aquí solo se juega ajedrez estándar
error-in-fen = en el FEN, { $cause }
error-at-move = en la jugada { $number } de las { $side ->
        [Blancas] blancas
       *[Negras] negras
    }, { $cause }
error-no-chess = no contiene ninguna partida de ajedrez
error-pgn-large = ocupa más de { $megabytes } MB
error-pgn-games = tiene más de { $most } partidas
error-pgn-tags = tiene más de { $most } etiquetas
error-pgn-plies = la partida pasa de { $most } medias jugadas
error-pgn-variations = la partida y sus variantes pasan de { $most } medias jugadas
error-pgn-comments = la partida tiene más de { $megabytes } MB de comentarios
error-pgn-deep = hay más de { $most } niveles de variantes
error-pgn-tag = hay un [ que no se cierra en su línea antes de { $bytes } bytes
error-pgn-comment = hay una { "{" } sin cerrar
error-pgn-unclosed = hay un ( sin cerrar
error-pgn-language = las letras de las piezas dan jugadas distintas según el idioma; escríbelas como K, Q, R, B y N
error-only-an-address = esa dirección no incluye jugadas ni posición; copia el PGN de su página
error-pgn-brace = hay una { "}" } que no cierra ningún comentario
error-not-a-side = { $word } no indica quién juega (w o b)
error-after-fen = sobra { $word } después del último campo
error-not-a-board = { $word } no es un tablero de 8 filas
error-not-a-piece = { $word } no es una pieza
error-not-a-rank = { $word } no es una fila de 8 casillas
error-not-castling = { $word } no indica derechos de enroque (KQkq o -)
error-not-en-passant = { $word } no es una casilla de captura al paso ni -
error-not-a-count = { $word } no es un número de jugadas, del 0 al 65535
error-not-a-move = { $word } no es una jugada
error-illegal-move = { $word } no es una jugada legal
error-ambiguous-move = { $word } es ambigua: más de una pieza puede hacerla
error-no-promotion = a { $word } le falta la pieza que corona, como =Q
error-tag-among-moves = la etiqueta { $word } está entre las jugadas
error-no-king = las { $side ->
        [Blancas] blancas
       *[Negras] negras
    } no tienen rey
error-many-kings = las { $side ->
        [Blancas] blancas
       *[Negras] negras
    } tienen más de un rey
error-pawn-on-edge = las { $side ->
        [Blancas] blancas
       *[Negras] negras
    } tienen un peón en la primera o la última fila
error-many-pieces = las { $side ->
        [Blancas] blancas
       *[Negras] negras
    } suman más de ocho peones y piezas coronadas
error-check-out-of-turn = las { $side ->
        [Blancas] blancas
       *[Negras] negras
    } están en jaque, pero juega el otro bando
error-many-checks = las { $side ->
        [Blancas] blancas
       *[Negras] negras
    } reciben jaque de más de dos piezas
error-full = no queda espacio
error-blocked = el navegador no deja que esta página guarde datos
error-no-home = no hay carpeta personal; define QUADCADE_DATA_DIR
error-not-a-folder = { $path }: no es una carpeta
error-it = el contenido
error-cut-short = el contenido está incompleto
error-not-json = la línea { $line } no es JSON
error-missing = falta { $member } en { $place }
error-invalid = { $place } no es válido
error-no-version = falta la versión del formato
error-too-large = ocupa más de { $megabytes } MB
error-too-many = tiene más de { $most } elementos en { $member }
error-long-mode = un modo ocupa más de { $bytes } bytes
error-not-a-backup = no es una copia de seguridad de Quadcade
error-missing-part = falta la parte { $part } de sus jugadas
error-log = la línea { $line } de sus jugadas está dañada
error-newer = el archivo { $name } es de un Quadcade más nuevo
error-gone = ya no está entre los datos guardados
error-stuck = el archivo { $name } está dañado ({ $damage }) y no se puede apartar: { $cause }
error-damaged-document = el archivo { $name } está dañado: { $cause }
error-in-document = en { $name }, { $cause }
error-merged = al unirlo con el archivo { $name } de aquí, { $cause }
notice-nothing-kept = No se guardarán los récords: { $cause }.
notice-not-all-kept = No se guardará todo: { $cause }.
notice-score-not-kept = No se guardará este resultado: { $cause }.
notice-replay-not-kept = No se guardará esta repetición: { $cause }.
notice-game-not-kept = Esta partida no se está guardando: { $cause }.
notice-not-kept = No se guardará el archivo { $name }: { $cause }.
notice-set-aside = El archivo { $name } estaba dañado ({ $damage }) y se apartó como { $aside }.
notice-forked = Esta partida también se jugó en otra ventana. Se guardan las dos.
notice-not-exported = No se exportó lo que no se puede leer: { $names }.
report-saved = Guardado como { $path }
report-not-saved = No se puede guardar { $name }: { $cause }.
report-not-opened = No se puede abrir { $name }: { $cause }.
report-drop-a-file = También puedes soltar un archivo en esta ventana o pegar su ruta.
report-chooser-refused = El navegador solo abre archivos tras un toque, un clic o una tecla.
report-empty-clipboard = No hay texto en el portapapeles.
report-copy-refused = El navegador no permitió copiar. Aquí lo tienes para copiarlo a mano.
report-paste-refused = El navegador no permitió pegar. Pégalo en este cuadro.
imported-scores = { $count ->
        [one] 1 récord
       *[other] { $count } récords
    }
imported-replays = { $count ->
        [one] 1 repetición
       *[other] { $count } repeticiones
    }
imported-games = { $count ->
        [one] 1 partida a medias
       *[other] { $count } partidas a medias
    }
imported-advanced = más jugadas de { $count ->
        [one] 1 partida
       *[other] { $count } partidas
    }
imported-results = { $count ->
        [one] 1 victoria, empate o derrota
       *[other] { $count } victorias, empates y derrotas
    }
imported-points = { $count ->
        [one] 1 punto
       *[other] { $count } puntos
    } de los gráficos
imported-skills = { $count ->
        [one] 1 medalla, habilidad o repaso
       *[other] { $count } medallas, habilidades y repasos
    }
imported-customs = { $count ->
        [one] 1 modo a medida
       *[other] { $count } modos a medida
    }
imported-settings = los ajustes
imported-nothing = Importado: no había partidas ni récords nuevos.
imported-some = Importado: { $list }.
