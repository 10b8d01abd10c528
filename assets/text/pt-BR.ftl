# Brazilian Portuguese. Model-made: corrections are welcome. See docs/contributing/languages.md.

## The language and its forms

language-name = Português
least-grouped = 1000
group-mark = .
decimal-mark = ,
date-form = { $day }/{ $month }/{ $year }
comma = { ", " }
full-stop = .
sentence-gap = { " " }

## The web page, around the game. These have no variants

site-loading = Carregando…
site-field = O campo, linha por linha
site-needs-wasm = O Quadcade precisa de WebAssembly, que este navegador não tem ou desativou.
site-needs-simd = O Quadcade precisa de WebAssembly SIMD, que este navegador não tem. Atualize-o e recarregue a página.
site-needs-webgl = O Quadcade precisa de WebGL, que está desativado neste navegador. Ative a aceleração gráfica e recarregue a página.
site-not-loaded = Não foi possível carregar o jogo, quadcade.wasm. Ele deve ficar na mesma pasta desta página.
site-opened-as-file = uma página aberta como arquivo não consegue carregá-lo; use um servidor web
site-damaged = O jogo, quadcade.wasm, não está no servidor ou está corrompido.
site-versions = Esta página e o quadcade.wasm são de versões diferentes. O site pode estar em atualização: recarregue em um minuto.
site-crash = O jogo parou por causa de uma falha. Recarregue para jogar de novo; os recordes salvos estão seguros.
site-graphics-lost = O navegador interrompeu os gráficos. Recarregue para continuar.
site-clipboard = a área de transferência
site-too-large = o tamanho passa de { $megabytes } MB

## Every game: the top bar, pause, questions, result and notices

report-not-persistent = Este navegador pode apagar suas partidas e recordes. Por segurança, instale o Quadcade ou exporte tudo em Ajustes.
cancel = Cancelar
group-play = Jogar
group-versus = Versus
group-learn = Aprender
mode-computer = Computador
mode-computer-summary = De iniciante a craque
mode-two-players = Dois jogadores
mode-two-players-summary = Um teclado ou controles
mode-online = Com amigos
mode-online-summary = Online, por link ou código
two-need-keys = Para jogar a dois, use um teclado ou controles. Aperte uma tecla ou um botão.
mode-practice = Treino
mode-practice-summary = Sem pressa, com dicas
option-computer-level = Nível da CPU
off = Não
game-and-mode = { $game } { $mode }
bad-link = Link inválido: { $cause }.
cant-open-game = Não foi possível abrir a partida: { $cause }.
cant-open = Não foi possível abrir: { $cause }.
unknown-text = O Quadcade não reconhece esse link ou arquivo.
not-text = Isso é uma imagem, um arquivo compactado ou outro que não é de texto. O Quadcade abre backups, replays, PGN, fumen e campos de Puyo.
too-large-to-keep = O arquivo era grande demais e se perdeu ao recarregar. Abra-o de novo.
import-cut-short = Nem tudo foi importado: { $cause }.
import-refused = Nada foi importado: { $cause }.
ask-restart = Reiniciar?
keep-and-restart = Guardar para depois
confirm-restart = Abandonar a partida
back = Voltar
key-restart = Reiniciar
key-pause = Pausar
no-key = (sem tecla)
menu = Menu
make-room = Liberar espaço
paused = Pausa
resume = Continuar
settings = Ajustes
help = Como jogar
sets-no-record = Não vale recorde
play-again = De novo
storage-full = Sem espaço para salvar
hold-to-restart = Segure para reiniciar
played-elsewhere = Esta partida continuou em outra janela.
music-on = Música ligada
music-off = Música desligada
effects-on = Efeitos ligados
effects-off = Efeitos desligados
sound-off = Som desligado
sound-on = Som ligado

## The menu and its pages

keys = Teclas
help-gamepad = Controle
help-gestures = Gestos, em Ajustes
help-left = A dois: esquerda
help-right = A dois: direita
all-games = Todas ({ $count })
continue-game = Continuar { $title }
continue-no-record = Continuar { $title }, sem recorde
continue-no-record-short = Continuar, sem recorde
continue = Continuar
full = Cheio!
unfinished-games = Partidas em aberto
high-scores = Recordes
menu-keys = Setas movem · Enter escolhe
menu-pad = A escolhe · B volta
group-more = Mais
unfinished = Em aberto
note-streak = { $days ->
        [1] 1 dia
       *[other] { $days } dias
    }
note-best = Melhor { $result }
continue-summary = Sua partida em aberto
set-seed = Definir seed
seed-is = Seed { $seed }
change-seed = Mudar
replays = Replays
offered-settings = Os do arquivo são outros
keep-settings = Manter os meus
take-settings = Usar os do arquivo
chart-title = Seus resultados
chart-empty = Gráfico após duas partidas
chart-status = Do mais recente ao mais antigo: { $results }
no-finish = Incompleta
no-record-title = Sem recorde: { $title }
game = Jogo
result = Resultado
date = Data
watch-place = Assistir ao nº { $place }
delete-place = Apagar o nº { $place }
delete-replays = Apagar replays
stop-deleting = Parar de apagar
replay-in-place = Replay { $place }
score-stays = O recorde fica
confirm-delete-replay = Apagar este replay
open-replay = Abrir arquivo de replay
race-your-best = Desafiar seu recorde
none-yet = Nada ainda
level = Nível
score = Pontos
time = Tempo
score-row = { $place }º: { $result }, { $counted } { $count }, nível { $level }, { $date }
score-row-new = { $row }, novo
table-rival = { $game } contra { $rival }
table-colours = { $count } cores
table-level = nível { $level }
last-ten = Últimas dez partidas
tally-played = Jogou em
tally-last-won = Venceu em
tally-level-short = Nv
tally-won = Vit.
draw = Empate
tally-drawn = Emp.
tally-lost = Der.
tally-marks = Vitórias do X: { $won }, do O: { $lost }, empates: { $drawn }, { $date }
tally-matches = Venceu { $won }, empatou { $drawn }, perdeu { $lost }, { $date }
tally-level = Nível { $level }: venceu { $won }, empatou { $drawn }, perdeu { $lost }, { $date }
done = Pronto
delete = Apagar
seed-random = Aleatória
seed-advice = Mesma seed, mesmas peças
seed = Seed
milliseconds = { $count } ms
handling-player = Jogador
handling-das = Atraso (DAS)
handling-arr = Repetir (ARR)
key-soft-drop = Descer
handling-try = Testar
handling-player-help = O 2 é para Dois jogadores
handling-das-help = Até a tecla começar a repetir
handling-arr-help = Entre repetições; 0 é imediato
handling-soft-help = Multiplica a gravidade
handling-try-help = Jogue neste campo
handling-trying = Use suas teclas. Pause para sair
handling-preset = Perfil
handling-preset-help = Ou solte aqui um .ttc do TETR.IO
preset-gentle = Suave
preset-usual = Padrão
preset-quick = Rápido
preset-expert = Craque
preset-own = O seu
handling-step = Passo
handling-step-help = Quanto cada toque muda um tempo. F são frames
frames = { $count } F
times = { $count }×
handling-dcd = Corte (DCD)
handling-dcd-help = Pausa na repetição após um giro ou uma peça nova
handling-charge = Manter DAS
handling-charge-help = Uma direção mantém a carga se você toca na outra
handling-guard = Proteção
handling-guard-help = Não solta logo após a peça travar sozinha
handling-irs = Giro (IRS)
handling-irs-help = O giro vale assim que a próxima peça entra
handling-ihs = Hold (IHS)
handling-ihs-help = O hold vale assim que a próxima peça entra
buffer-held = Segurar
buffer-tapped = Tocar
ttc-taken = Sensibilidade e teclas do TETR.IO aplicadas.
ttc-taken-handling = Sensibilidade do TETR.IO aplicada.
ttc-skipped = Ficou de fora: { $keys }.
ttc-unbound = Agora sem tecla: { $actions }.
speed = Velocidade
keys-advice = Escolha um espaço e aperte a nova tecla.
keys-reset = Restaurar padrão
keys-conflict = Conflito: { $key } era { $old }. Agora é { $new }.
keys-emptied = O espaço ficou vazio.
keys-bound = { $key } agora é { $action }.
keys-listening = Aperte uma tecla para { $action }. Esc cancela, Delete limpa.
keys-moves-in-menus = Menus e tabuleiros usam { $key }, que não pode ser { $action }.
keys-marks-a-cell = { $key } marca uma casa no jogo da velha e não pode ser { $action }.
pad-advice = Escolha um espaço e aperte o novo botão.
pad-listening = Aperte um botão para { $action }.
pad-set-up = Reconfigurar este controle
pad-setup-title = Configurar
pad-setup-advice = Os botões deste controle têm uma ordem própria. Para pular um, aperte outro que você já usou.
pad-setup-step = Aperte { $button }
pad-setup-done = Controle configurado.
pad-left = para a esquerda
pad-right = para a direita
pad-up = para cima
pad-down = para baixo
pad-south = o botão de baixo, que escolhe
pad-east = o botão da direita, que volta
pad-west = o botão da esquerda
pad-north = o botão de cima
pad-l1 = o superior esquerdo (L1)
pad-r1 = o superior direito (R1)
pad-select = Select
pad-start = Start
keys-were-reset = As teclas voltaram ao padrão.
empty = vazio
settings-language = Idioma
language-of-system = Sistema ({ $language })
settings-sound = Som
settings-controls = Comandos
settings-play = Jogo
settings-look = Visual
settings-data = Seus dados
percent = { $percent }%
settings-music = Música
settings-effects = Efeitos
export = Exportar para arquivo
settings-import = Importar de arquivo
settings-handling = Sensibilidade
settings-touch = Toque
settings-buttons = Botões
settings-gestures = Gestos
touch-buttons = Botões na tela
touch-size = Tamanho
touch-raise = Altura
touch-inset = Recuo
touch-mirror = Espelhar
touch-vibrate = Vibrar
settings-ghost-piece = Peça fantasma
settings-previews = Próximas
settings-theme = Tema
settings-midnight = Noturno
settings-handheld = Portátil
settings-contrast = Contraste
settings-patterns = Texturas
settings-always = Sempre
settings-motion = Animação
settings-system = Sistema
settings-reduced = Reduzida
settings-full = Completa
settings-full-screen = Tela cheia
games-full = O espaço acabou, e novas partidas e recordes não estão sendo salvos. Apague partidas ou exporte tudo para um arquivo.
games-none = Nenhuma. Se você sair de uma partida, ela espera aqui.
no-record = Sem recorde
games-unreadable = Não pode ser aberta
confirm-delete = Apagar esta partida
ask-delete = Apagar?
games-title = Em aberto
games-count = Partidas em aberto: { $count }

## Controls and keys

pad-soft = Descer
pad-drop = Soltar
pad-half-turn = 180°
key-hold = Hold
key-undo = Desfazer
key-hint = Dica
tool-new = Novo
tool-copy = Copiar
tool-paste = Colar
key-show = Ver
key-flip = Virar
tool-previous = Ant.
key-next = Próx.
queue-next = Próx.
queue-hold = Hold
exercise-next = Próxima
key-redo = Refazer
key-edit = Editar
key-tools = Opções
key-garbage = Lixo
key-left = Esquerda
key-right = Direita
key-hard-drop = Soltar
key-clockwise = Girar →
key-anticlockwise = Girar ←
key-half-turn = Girar 180°
key-mute = Mudo
key-new = Novo jogo
key-previous = Anterior
key-p1-left = J1 esquerda
key-p1-right = J1 direita
key-p1-soft-drop = J1 descer
key-p1-hard-drop = J1 soltar
key-p1-clockwise = J1 girar →
key-p1-anticlockwise = J1 girar ←
key-p1-hold = J1 hold
key-p2-left = J2 esquerda
key-p2-right = J2 direita
key-p2-soft-drop = J2 descer
key-p2-hard-drop = J2 soltar
key-p2-clockwise = J2 girar →
key-p2-anticlockwise = J2 girar ←
key-p2-hold = J2 hold
gesture-left = Arraste ←
gesture-right = Arraste →
gesture-soft-drop = Arraste ↓
gesture-hard-drop = Deslize ↓
gesture-clockwise = Toque à dir.
gesture-anticlockwise = Toque à esq.
gesture-hold = Deslize ↑
legend-move = Mover
legend-turn = Girar
rounds-won = { $first } a { $second }
on = Sim
computer-rated = { $name } ({ $rating })

## Reviews

reviewing = Revisando: { $percent }%
review-attack = Nota da pilha: ataque
review-safety = Nota da pilha: segurança
review-speed = Nota da pilha: velocidade
review-score = Nota da pilha: pontos
review-chains = Nota do campo: correntes
review-chance = Chance de vitória, em %
review-empty = Não houve jogadas
review-clean = Nenhum erro sério
review-accuracy = Precisão: Brancas { $white }, Pretas { $black }
review-seat = Jogador
review-graph = Gráfico
piece-number = Peça { $number }
pair-number = Par { $number }
turning-point = Virada
best-moment = Ponto alto
mark-good = Boa jogada
mark-inaccuracy = Imprecisão
mark-mistake = Erro
mark-blunder = Erro grave
finding-title = { $kind }: { $name }
finding-fault = { $name }, erro { $rank } de { $count }
line-played = Jogado
line-better = Melhor
line-previous = Jogada anterior
line-next = Próxima jogada
line-step = { $line } { $step }/{ $count }
step-piece = { $piece } desde a coluna { $column }
step-pair = Coluna { $column }
step-link = Elo { $number }
try-again = Tentar de novo
try-prompt = Ache uma jogada melhor
try-judging = Avaliando a jogada
try-better = Melhor
try-same = Deu na mesma
try-worse = Pior
try-losses = Perda: { $now }; antes, { $then }
try-play-on = Continuar daqui
fault-tops-out = O { $piece } bate no topo
fault-misses-perfect-clear = O { $piece } perde um perfect clear
fault-misses-spin-triple = O { $piece } perde um T-spin triplo
fault-misses-spin-double = O { $piece } perde um T-spin duplo
fault-blocks-well = O { $piece } tampa o poço
fault-makes-hole = O { $piece } cria um buraco
fault-misses-quad = O { $piece } perde um quad
fault-misses-spin-single = O { $piece } perde um T-spin simples
fault-covers-hole = O { $piece } cobre um buraco
fault-leaves-hole-closed = O { $piece } deixa um buraco fechado
fault-breaks-back-to-back = O { $piece } quebra o back-to-back
fault-misses-clear = O { $piece } deixa de limpar linhas
fault-wastes-t = O { $piece } é desperdiçado sem spin
fault-builds-too-high = O { $piece } sobe demais a pilha
fault-leaves-rough-surface = O { $piece } deixa a pilha irregular
feat-perfect-clear = O { $piece } faz um perfect clear
feat-spin-triple = Um T-spin triplo
feat-spin-double = Um T-spin duplo
feat-quad = Um quad
feat-opens-holes = O { $piece } cava até os buracos
fault-buries = Este par enterra uma corrente de { $links }
fault-fires-short = Disparou corrente de { $fired } tendo uma de { $ready }
fault-misses-answer = Uma corrente de { $links } responderia ao ataque
fault-no-answer = Não havia resposta para esse ataque
fault-crowds-entry = Este par enche a coluna de entrada
feat-fires = Uma corrente de { $links }
feat-answers = Uma corrente de { $links } responde ao ataque
feat-clears-all = Um all clear
fault-allows-mate = Permite mate em { $moves }
fault-misses-mate = Deixa passar mate em { $moves }
fault-stalemates = Afoga o rei
fault-allows-fork = Permite um garfo
fault-hangs = Pendura { $role ->
        [torre] uma torre
        [dama] a dama
       *[other] um { $role }
    }
fault-misses-fork = Deixa passar um garfo
fault-misses-capture = Deixa de capturar { $role ->
        [torre] uma torre
        [dama] a dama
       *[other] um { $role }
    }
fault-loses-material = Perde material
fault-misses-material = Deixa de ganhar material
fault-gives-up-lead = Perde a vantagem
fault-weakens = Piora a posição
feat-mates = Xeque-mate
feat-sacrifices = Um sacrifício correto de { $role }
feat-forks = Um garfo que ganha material
feat-wins = Ganha { $role ->
        [torre] uma torre
        [dama] a dama
       *[other] um { $role }
    }

## Chess: the themes of puzzles

motif-mate = Mate em { $moves }
motif-fork = Garfo
motif-pin = Cravada
motif-skewer = Espeto
motif-discovered = Ataque descoberto
motif-hanging-piece = Peça pendurada
motif-promotion = Promoção
motif-sacrifice = Sacrifício
motif-wins-material = Ganho de material

## Chess: the names of openings

opening-kings-pawn-opening = Abertura do Peão do Rei
opening-open-game = Jogo Aberto
opening-kings-knight-opening = Abertura do Cavalo do Rei
opening-ruy-lopez = Ruy López
opening-ruy-lopez-berlin = Ruy López, Berlim
opening-ruy-lopez-morphy = Ruy López, Morphy
opening-ruy-lopez-exchange = Ruy López, Trocas
opening-ruy-lopez-open = Ruy López Aberta
opening-ruy-lopez-closed = Ruy López Fechada
opening-ruy-lopez-marshall = Ruy López, Marshall
opening-ruy-lopez-steinitz = Ruy López, Steinitz
opening-ruy-lopez-schliemann = Ruy López, Schliemann
opening-italian-game = Abertura Italiana
opening-giuoco-piano = Giuoco Piano
opening-evans-gambit = Gambito Evans
opening-two-knights-defence = Defesa dos Dois Cavalos
opening-fried-liver-attack = Ataque Fegatello
opening-traxler-counterattack = Contra-ataque Traxler
opening-hungarian-defence = Defesa Húngara
opening-scotch-game = Abertura Escocesa
opening-scotch-gambit = Gambito Escocês
opening-ponziani-opening = Abertura Ponziani
opening-three-knights-game = Três Cavalos
opening-four-knights-game = Quatro Cavalos
opening-petrovs-defence = Defesa Petroff
opening-stafford-gambit = Gambito Stafford
opening-philidor-defence = Defesa Philidor
opening-latvian-gambit = Gambito Letão
opening-elephant-gambit = Gambito Elefante
opening-damiano-defence = Defesa Damiano
opening-kings-gambit = Gambito do Rei
opening-kings-gambit-accepted = Gambito do Rei Aceito
opening-falkbeer-countergambit = Contragambito Falkbeer
opening-vienna-game = Abertura Vienense
opening-vienna-gambit = Gambito Vienense
opening-bishops-opening = Abertura do Bispo
opening-centre-game = Abertura do Centro
opening-danish-gambit = Gambito Dinamarquês
opening-wayward-queen-attack = Ataque Parham
opening-sicilian-defence = Defesa Siciliana
opening-sicilian-alapin = Siciliana, Alapin
opening-sicilian-closed = Siciliana Fechada
opening-sicilian-grand-prix = Siciliana, Grand Prix
opening-smith-morra-gambit = Gambito Smith-Morra
opening-sicilian-rossolimo = Siciliana, Rossolimo
opening-sicilian-moscow = Siciliana, Moscou
opening-sicilian-najdorf = Siciliana, Najdorf
opening-sicilian-dragon = Siciliana, Dragão
opening-sicilian-classical = Siciliana Clássica
opening-sicilian-scheveningen = Siciliana, Scheveningen
opening-sicilian-sveshnikov = Siciliana, Sveshnikov
opening-accelerated-dragon = Dragão Acelerado
opening-sicilian-taimanov = Siciliana, Taimanov
opening-sicilian-kan = Siciliana, Kan
opening-french-defence = Defesa Francesa
opening-french-advance = Francesa, Avanço
opening-french-exchange = Francesa, Trocas
opening-french-tarrasch = Francesa, Tarrasch
opening-french-winawer = Francesa, Winawer
opening-french-classical = Francesa Clássica
opening-french-rubinstein = Francesa, Rubinstein
opening-caro-kann-defence = Defesa Caro-Kann
opening-caro-kann-advance = Caro-Kann, Avanço
opening-caro-kann-exchange = Caro-Kann, Trocas
opening-caro-kann-panov = Caro-Kann, Panov
opening-caro-kann-classical = Caro-Kann Clássica
opening-scandinavian-defence = Defesa Escandinava
opening-alekhines-defence = Defesa Alekhine
opening-pirc-defence = Defesa Pirc
opening-modern-defence = Defesa Moderna
opening-nimzowitsch-defence = Defesa Nimzowitsch
opening-owens-defence = Defesa Owen
opening-queens-pawn-opening = Abertura do Peão da Dama
opening-closed-game = Jogo Fechado
opening-queens-gambit = Gambito da Dama
opening-queens-gambit-accepted = Gambito da Dama Aceito
opening-queens-gambit-declined = Gambito da Dama Recusado
opening-tarrasch-defence = Defesa Tarrasch
opening-ragozin-defence = Defesa Ragozin
opening-slav-defence = Defesa Eslava
opening-semi-slav-defence = Defesa Semieslava
opening-albin-countergambit = Contragambito Albin
opening-chigorin-defence = Defesa Chigorin
opening-london-system = Sistema London
opening-colle-system = Sistema Colle
opening-blackmar-diemer-gambit = Gambito Blackmar-Diemer
opening-indian-defence = Defesa Índia
opening-trompowsky-attack = Ataque Trompowsky
opening-torre-attack = Ataque Torre
opening-nimzo-indian-defence = Defesa Nimzo-Índia
opening-queens-indian-defence = Defesa Índia da Dama
opening-bogo-indian-defence = Defesa Bogo-Índia
opening-catalan-opening = Abertura Catalã
opening-kings-indian-defence = Defesa Índia do Rei
opening-grunfeld-defence = Defesa Grünfeld
opening-old-indian-defence = Defesa Índia Antiga
opening-benoni-defence = Defesa Benoni
opening-benko-gambit = Gambito Benko
opening-budapest-gambit = Gambito Budapeste
opening-dutch-defence = Defesa Holandesa
opening-englund-gambit = Gambito Englund
opening-english-opening = Abertura Inglesa
opening-english-symmetrical = Inglesa Simétrica
opening-english-reversed-sicilian = Inglesa, Siciliana Invertida
opening-zukertort-opening = Abertura Zukertort
opening-reti-opening = Abertura Réti
opening-kings-indian-attack = Ataque Índio do Rei
opening-birds-opening = Abertura Bird
opening-larsens-opening = Abertura Larsen
opening-polish-opening = Abertura Polonesa
opening-benkos-opening = Abertura Benko
opening-grobs-attack = Ataque Grob
opening-van-geet-opening = Abertura Van Geet
opening-vant-kruijs-opening = Abertura Van't Kruijs
opening-mieses-opening = Abertura Mieses

## Tetris and Puyo: play and replays

margin = Margem
player-short = J{ $number }
rows-sent = Enviou { $count }
round-won = Venceu!
round-lost = Perdeu
lead = Saldo { $gap }
ghost = Fantasma
ghost-out = Fora
get-ready = Prepare-se
playing = Jogando
figure-pairs = Pares
figure-pair-pace = Pares por segundo
best-chain = Maior corrente
figure-popped = Estourados
figures-play = Jogo
lines = Linhas
figure-pieces = Peças
figure-pace = Peças por segundo
figure-keys = Teclas por peça
figure-faults = Erros de finesse
figure-singles = Simples
figure-doubles = Duplos
figure-triples = Triplos
figure-quads = Quads
figure-spins = Spins
figure-perfect = Perfect clears
figure-combo = Maior combo
figures-clears = Limpezas
line-count = { $count ->
        [1] 1 linha
       *[other] { $count } linhas
    }
figures-of = { $name }: { $heading }
splits = Parciais
splits-ghost = Parciais × fantasma
splits-best = Parciais × recorde
figures = Números
no-best-replay = Não foi possível abrir o replay do recorde.
first-wins = J1 venceu!
second-wins = J2 venceu!
finished = Concluído!
game-over = Fim de jogo
time-up = Fim do tempo!
you-win = Você venceu!
pps = PPS
faults = Erros
you-win-match = Você venceu por { $rounds }
wins-match = { $name } venceu por { $rounds }
play-on = Continuar
review = Revisão
replay = Replay
race-best = Vs. recorde
score-unsaved = Não foi possível salvar
best-yet = Seu novo recorde
place-of-ten = { $place }º lugar no seu top 10
seed-and-streak = { $seed }, { $days ->
        [1] 1 dia
       *[other] { $days } dias seguidos
    }
seconds = { $count } s
race-level = Empate com o fantasma
race-won = Você venceu por { $margin }
race-lost = Fantasma venceu por { $margin }
split-on-best = { $gap } do recorde
split-on-ghost = { $gap } do fantasma
rounds-status = Rodadas: { $rounds }
you-win-round = Você venceu a rodada
wins-round = { $name } venceu a rodada
race-status = Corrida com o fantasma, saldo { $lead }
rocks-waiting = { $count ->
        [1] 1 pedra
       *[other] { $count } pedras
    } a caminho
rows-waiting = { $count ->
        [1] 1 linha
       *[other] { $count } linhas
    } a caminho
split-status = Parcial { $gap }
race = Desafiar
copy-link = Copiar link
viewer-play = Reproduzir
previous-piece = Peça anterior
next-piece = Próxima peça
seek-bar = Barra de tempo
share = Compartilhar
share-short = Enviar
save-replay = Salvar arquivo
replay-copied = Link copiado. Quem abrir pode assistir a esta partida.
over-here = Aqui a partida já acabou. Volte pelo menos uma peça.
replay-end = Fim
replay-playing = Reproduzindo
replay-paused = Pausado em { $time } de { $length }, peça { $piece }
replay-of = Replay de { $title }
you = Você
player-number = Jogador { $number }
progress-lines = { $lines ->
        [1] 1 linha
       *[other] { $lines } linhas
    }, { $score } pontos
progress-level = Nível { $level }, { $score } pontos

## Tetris

level-up = Nível { $level }
option-level = Nível inicial
option-rival = Rival joga
tetris-title = Tetris
puyo-title = Puyo
tetris-marathon = Maratona
tetris-marathon-summary = Limpe 150 linhas e vença
tetris-sprint = Sprint
tetris-sprint-summary = Linhas contra o relógio
tetris-ultra = Ultra
tetris-ultra-summary = Pontue até o tempo acabar
tetris-dig = Faxina
tetris-dig-summary = Limpe o lixo bem rápido
tetris-daily = Diário
tetris-daily-summary = Peças de hoje, 50 linhas
tetris-classic = Clássico
tetris-classic-summary = Pontos de 1988, sem hold
tetris-zen = Zen
tetris-zen-summary = Sem fim e sem derrota
tetris-survival = Sobrevivência
tetris-survival-summary = Resista ao lixo que sobe
tetris-master = Mestre
tetris-master-summary = 200 linhas, queda imediata
tetris-custom = Personalizado
tetris-custom-summary = Suas regras, em um link
group-endurance = Resistência
group-own-rules = Outras regras
option-rows = Linhas
option-length = Duração
dig-10 = 10
dig-18 = 18
dig-100 = 100
ultra-60 = 1 min
ultra-120 = 2 min
ultra-180 = 3 min
clear-piece-spin = { $piece }-spin
progress-zen = Nível { $level }, { $count ->
        [1] 1 linha
       *[other] { $lines } linhas
    }
tetris-lesson-fill-rows = Complete linhas
tetris-lesson-fill-rows-text = Mova e gire as peças que caem. Linha completa some. Se a pilha chegar ao topo, é fim de jogo.
tetris-lesson-drop = Queda
tetris-lesson-drop-text = O contorno mostra onde a peça vai cair. Descer (soft drop) a acelera. Soltar (hard drop) a trava lá na hora.
tetris-lesson-hold = Hold
tetris-lesson-hold-text = Guarde uma peça no hold e pegue de volta quando servir. Vale uma vez por peça.
tetris-lesson-four-at-once = Quatro de uma vez
tetris-lesson-four-at-once-text = Na Maratona, 1, 2, 3 ou 4 linhas valem 100, 300, 500 ou 800, vezes o nível. A cada 10 linhas, vem um nível mais rápido.
tetris-lesson-t-spin = T-spin
tetris-lesson-t-spin-text = Gire um T num encaixe com três cantos cheios: 800, 1.200 ou 1.600 por 1, 2 ou 3 linhas.
tetris-lesson-keep-it-going = Não pare
tetris-lesson-keep-it-going-text = Limpe linhas peça após peça para fazer um combo. Quads e T-spins seguidos (back-to-back) valem 50% a mais.
tetris-lesson-versus = Versus
tetris-lesson-versus-text = Duplos, triplos, quads, T-spins e combos enviam lixo ao rival. A barra mostra as linhas a caminho: ataque para cancelá-las.
tetris-lesson-finesse = Finesse
tetris-lesson-finesse-text = Segure a tecla para ir até a parede e gire pelo lado mais curto. Usar mais toques que o necessário é um erro. PPS são peças por segundo, e KPP, teclas por peça.
tetris-lesson-classic = Clássico
tetris-lesson-classic-text = Limpar vale 100, 400, 900 ou 2.000, e mais em níveis altos. Não há hold nem spins, e o jogo acaba se um bloco ficar na linha do topo.
kpp = KPP
apm = APM
app = APP
vs = VS
dug = Lixo
figure-apm = Ataque por minuto
figure-app = Ataque por peça
figure-vs = Índice VS
figure-dug = Lixo removido
about-pps = PPS são peças por segundo: sua velocidade. 1 é um bom ritmo, e os craques passam de 3.
about-kpp = KPP são teclas por peça, contando drops e holds. Quem joga bem usa cerca de 3.
about-faults = Erro de finesse é usar mais movimentos e giros do que a peça precisava.
about-apm = APM é ataque por minuto: as linhas de lixo que suas limpezas rendem.
about-app = APP é ataque por peça: quanto cada uma rende. Só com quads, dá cerca de 0,5.
about-vs = VS soma suas linhas de ataque e as de lixo que você remove, a cada 100 segundos.
about-dug = Lixo é o total de linhas cinza que você já removeu.
figures-beside = Números ao lado do campo
shown-never = Nunca
shown-versus = No versus
faults-short = Erros
lines-left = Restam
limit = Limite
editor-paint = Pintar
editor-queue = Fila
editor-grey = Cinza
editor-erase = Apagar
editor-clear = Limpar
editor-erasing = Arraste para apagar
editor-painting = Arraste para pintar ou apagar
editor-holding = Escolha a peça do hold
editor-queueing = Escolha as peças em ordem
editor-grey-cell = cinza
editor-random = aleatória
editor-cell = Coluna { $column }, linha { $row }: { $block }
editor-status = Editor do treino
editor-tabs = Abas
editor-pen = Pincel
editor-pen-keys = Setas Espaço
editor-pages = Páginas
editor-pieces = Peças
left-off = Onde você parou
fumen-copied = Fumen copiado.
bad-fumen = Fumen inválido: { $cause }.
piece-count = { $count ->
        [1] 1 peça
       *[other] { $count } peças
    }
page-of = Página { $page } de { $count }
hint-place = Dica: { $piece } desde a coluna { $column }
hint-hold = Dica: hold, depois { $piece } desde a coluna { $column }
hint-none = Não sobrou lugar
finesse-retry = { $pressed ->
        [1] 1 toque
       *[other] { $pressed } toques
    }, mas dá com { $needed }. De novo!
nothing-to-undo = Nada a desfazer
nothing-to-redo = Nada a refazer
no-room = Não cabe mais peça
copy-fumen = Copiar fumen
paste-fumen = Colar fumen
previous-page = Pág. anterior
next-page = Pág. seguinte
gravity = Gravidade
retry-option = Exigir finesse
garbage-now = Receber 4 linhas agora
link-copied = Link copiado.
tools-status = Opções do treino
solver-lines = { $count ->
        [1] 1 linha
       *[other] { $count } linhas
    }
solver-searching = Buscando com { $pieces }…
solver-none = Não há solução com { $pieces }.
solver-unknown = Sem resposta: a busca com { $pieces } é grande demais.
solver-all = { $count ->
        [1] 1 solução
       *[other] { $count } soluções
    } com { $pieces }, em { $lines }.
solver-some = { $count } ou mais soluções com { $pieces }, em { $lines }.
solver-counting = Calculando a chance com as próximas peças…
solver-chance = Chance com as próximas peças, em { $lines }: { $percent }% ({ $cleared } de { $queues } filas).
solver-chance-least = Chance com as próximas peças, em { $lines }: pelo menos { $percent }%. A busca é grande demais.
solver-chance-unknown = Não dá para saber a chance com as próximas peças: a busca é grande demais.
solver-too-far = Faltam peças demais até o próximo para calcular a chance.
solver-garbage = O lixo a caminho não entra na conta.
solver-place = { $number } de { $count }
solver-follow = Seguir
solver-piece = { $piece } desde a coluna { $column }
plan-place = Mais { $count }: { $piece } desde a coluna { $column }
plan-hold = Mais { $count }: hold, depois { $piece } desde a coluna { $column }
plan-undo-hold = Mais { $count }: desfaça o hold para usar o { $piece }
plan-left = Você saiu da solução. Desfaça para voltar
error-pattern-empty = nenhuma peça foi indicada
error-pattern-stray = { $letter } não faz sentido ali (tente IOTSZJL, *p7 ou [SZO]p2)
error-pattern-unclosed = há um [ sem ]
error-pattern-repeated = um conjunto entre colchetes tem { $piece } duas vezes
error-pattern-empty-set = um conjunto entre colchetes não tem peças
error-pattern-count = o p ali precisa de um número de 1 a { $most }
error-pattern-uneven = o número de peças é { $first } em uma parte e { $other } em outra
error-pattern-pieces = as filas têm mais de { $most } peças
error-pattern-queues = há mais de { $most } filas
clear-back-to-back = Back-to-back
clear-mini = Mini T-spin
clear-spin = T-spin
clear-single = Simples
clear-double = Duplo
clear-triple = Triplo
clear-quad = Quad
clear-combo = Combo { $count }
clear-perfect = Perfect clear
tetris-status = Pontos: { $score }. Linhas: { $lines }. Nível { $level }.
rows-left = Linhas restantes: { $count }

## Tetris: rules, custom games and progress

rule-rules = Regras
rule-lines = Linhas
rule-dig = Faxina
rule-seconds = Tempo limite
rule-gravity = Gravidade
rule-lock = Travamento
rule-entry = Entrada
rule-clear = Limpeza
rule-previews = Próximas
rule-hold = Hold
rule-ghost = Peça fantasma
rule-randomizer = Sorteio
rule-kicks = Kicks
rule-spins = Spins
rule-attack = Ataque
rule-combos = Combos
rule-single = Simples
rule-double = Duplo
rule-triple = Triplo
rule-quad = Quad
rule-spin-single = Spin simples
rule-spin-double = Spin duplo
rule-spin-triple = Spin triplo
rule-garbage = Lixo
rule-messiness = Bagunça
rule-stack = Pilha
about-rules = Liga tem os kicks, os spins e o ataque das ranqueadas.
about-lines = Quantas limpar para terminar.
about-dig = Quantas linhas de lixo limpar para terminar.
about-seconds = Se há linhas ou lixo a limpar, é o máximo que você pode levar.
about-gravity = Em linhas por segundo. Crescente sobe um nível a cada dez linhas.
about-lock = Frames até uma peça apoiada travar.
about-entry = Frames entre uma peça e outra.
about-clear = Frames a mais quando há limpeza.
about-previews = Quantas das próximas peças você vê.
about-hold = Permite guardar uma peça.
about-ghost = Mostra onde a peça vai cair.
about-randomizer = Um bag traz cada peça uma ou duas vezes.
about-kicks = Para onde um giro bloqueado pode empurrar a peça.
about-spins = Com Todos, qualquer peça que gira e fica presa faz um mini.
about-attack = Liga multiplica os combos e tem o surge.
about-combos = Faz os combos somarem ao ataque.
about-garbage = Linhas por minuto que ninguém enviou.
about-messiness = Quanto o buraco muda de lugar em um ataque.
about-stack = A pilha que some reaparece a cada limpeza.
about-table = Linhas enviadas por limpeza
value-off = Não
value-on = Sim
value-guideline = Guideline
value-league = Liga
value-endless = Sem fim
value-instant = Imediata
value-level = Por nível
value-rising = Crescente
value-shrinking = Diminui
value-bag = 7-bag
value-random = Aleatório
value-srs = SRS
value-t = Só o T
value-visible = Visível
value-fading = Sumindo
value-invisible = Invisível
value-double-bag = 14-bag
value-srs-plus = SRS+
value-all-mini = Todos
row-count = { $count ->
        [1] 1 linha
       *[other] { $count } linhas
    }
a-second = { $count }/s
a-minute = { $count }/min
custom-save = Salvar como
custom-play = Jogar
custom-friend = Com amigos
custom-reset = Restaurar
custom-saved = Seus modos salvos
progress = Progresso
progress-none = Nenhuma partida ainda
progress-lifetime = Todo o seu Tetris
trend-faults = Erros a cada 100 peças
trend-attack = APM no versus
trend-status = { $title }, do mais recente ao mais antigo: { $values }
figure-presses = Teclas
figure-attack = Ataque
pace-chart = Ritmo em PPS
pace-chart-best = Ritmo, recorde ao fundo
time-went = Onde foi o tempo
time-thinking = Pensando
time-steering = Movendo
time-between = Entre peças
time-slowest = Mais lenta: peça { $number }
time-share = { $time }, { $percent }%
faults-heading = Erros e teclas ideais
fault-place = Nº { $number }: { $piece }, coluna { $column }
fault-keys = { $count ->
        [1] 1 tecla
       *[other] { $count } teclas
    }
faults-more = E mais { $count }
stroke-none = É só soltar
stroke-left = Toque ←
stroke-right = Toque →
stroke-left-wall = Parede ←
stroke-right-wall = Parede →
stroke-clockwise = Giro →
stroke-anticlockwise = Giro ←

## Puyo

all-clear = All clear!
chain-banner = { $number } elos
option-colours = Cores
puyo-endless = Sem fim
puyo-endless-summary = Cada vez mais rápido
puyo-rocks = Pedras
puyo-rocks-summary = Não para de cair pedra
puyo-lesson-pop-four = Estoure quatro
puyo-lesson-pop-four-text = Quatro ou mais da mesma cor estouram ao se tocar. Se a casa marcada no topo for ocupada, é fim de jogo.
puyo-lesson-a-chain-1 = Corrente: 1
puyo-lesson-a-chain-1-text = Empilhe três vermelhos. Ao lado, três verdes. Ponha o quarto verde em cima dos vermelhos.
puyo-lesson-a-chain-2 = Corrente: 2
puyo-lesson-a-chain-2-text = Encoste mais um vermelho nos outros. Eles estouram, e o verde de cima cai.
puyo-lesson-a-chain-3 = Corrente: 3
puyo-lesson-a-chain-3-text = Ele se junta aos verdes, que também estouram. É uma corrente de dois: 360 pontos em vez de 80.
puyo-lesson-longer = Mais longa
puyo-lesson-longer-text = Monte mais degraus do mesmo jeito. Três elos valem 1.000, e cinco, 4.840. Tente no Treino.
puyo-lesson-rocks = Pedras
puyo-lesson-rocks-text = A pedra só some quando um puyo vizinho estoura. Suas correntes enviam pedras ao rival e cancelam as que estão a caminho.
hint-above = Dica: coluna { $column }, com o outro puyo em cima.
hint-right = Dica: coluna { $column }, com o outro puyo à direita.
hint-below = Dica: coluna { $column }, com o outro puyo embaixo.
hint-left = Dica: coluna { $column }, com o outro puyo à esquerda.
hint-goal = Meta: { $form }, { $links } elos
form-option = Forma da dica
links-option = Elos da dica
form-free = Livre
form-stairs = Escada
form-sandwich = Sanduíche
form-gtr = GTR
numbers-option = Numerar elos
puyo-red = vermelho
puyo-green = verde
puyo-blue = azul
puyo-yellow = amarelo
puyo-purple = roxo
puyo-rock = pedra
puyo-mixed = variado
link-count = { $count ->
        [1] 1 elo
       *[other] { $count } elos
    }
chain-held = { $links }: { $count ->
        [1] 1 { $colour }
       *[other] { $count } { $colour ->
            [azul] azuis
           *[other] { $colour }s
        }
    } na coluna { $column }
chain-held-status = O campo tem uma corrente de { $links }, que dispara com { $count ->
        [1] 1 { $colour }
       *[other] { $count } { $colour ->
            [azul] azuis
           *[other] { $colour }s
        }
    } na coluna { $column }
chain-ready = { $links }, prestes a estourar
chain-ready-status = O campo tem uma corrente de { $links }, prestes a estourar
tool-steps = Passos
steps-status = Corrente passo a passo
no-chain = Ainda não há corrente para ver passo a passo.
link-of = Elo { $number } de { $count }
link-pops = { $count } { $colour ->
        [azul] azuis
       *[other] { $colour }s
    }: +{ $score }
chain-total = { $score } pontos no total
editor-rock = Pedra
editor-pairing = Escolha duas cores por par
undone = Desfeito
bad-field = Isso não é um campo: { $cause }.
column-full = Coluna 3 cheia
chain = Elos
thinking = Pensando
resumed = Retomado
pair-count = { $count ->
        [1] 1 par
       *[other] { $count } pares
    }
counter = Revidou!
chain-status = Corrente { $number }
rocks-fell = { $count ->
        [1] Caiu 1 pedra
       *[other] Caíram { $count } pedras
    }
puyo-status = Pontos: { $score }. Maior corrente: { $chain }.

## Chess

option-clock = Relógio, minutos
option-side = Sua cor
chess-white = Brancas
chess-black = Pretas
chess-title = Xadrez
chess-computer-summary = De iniciante a mestre
chess-two-summary = Na mesma tela ou por link
chess-lesson-moving = Movimento
chess-lesson-moving-text = Escolha uma peça para ver aonde ela vai, depois a casa. Ou arraste-a. Pare sobre uma peça rival para capturá-la.
chess-lesson-checkmate = Xeque-mate
chess-lesson-checkmate-text = O rei atacado está em xeque e precisa sair dele. Se não puder, é xeque-mate e a partida acaba.
chess-lesson-castling = Roque
chess-lesson-castling-text = Mova o rei duas casas rumo à torre, se nenhum dos dois se moveu e o caminho está livre e seguro. A torre salta o rei.
chess-lesson-en-passant = En passant
chess-lesson-en-passant-text = O peão que andou duas casas pode ser capturado como se tivesse andado uma, mas só no lance seguinte.
chess-lesson-promotion = Promoção
chess-lesson-promotion-text = O peão que chega à última fileira vira dama, torre, bispo ou cavalo, à sua escolha.
chess-lesson-draws = Empates
chess-lesson-draws-text = Sem lance legal nem xeque; a mesma posição três vezes; 50 lances sem capturar nem mover peão; ou poucas peças para dar mate.
chess-lesson-keys = Teclas
chess-lesson-keys-text = As setas movem e Enter escolhe. { $undo } desfaz, { $redo } refaz, { $hint } dá uma dica e { $flip } vira o tabuleiro. { $previous } e { $next } percorrem os lances; Home e End vão ao primeiro e ao último. { $pause } pausa, e ali você pode desistir ou compartilhar. Cole ou solte um PGN ou FEN para abri-lo.
picker-from = A partir da { $first }, de { $count }
picker-skip = Pular { $count }
picker-refused = Não foi possível abrir a partida { $number }: { $cause }.
picker-title = Qual partida?
picker-status = Escolha uma de { $count } partidas
white-resigns = Brancas desistem
black-resigns = Pretas desistem
draw-declined = Empate recusado
pgn-copied = PGN copiado.
ask-resign = Desistir?
ask-draw = Empate?
agree-draw = Empatar
offer-draw = Propor empate
see-board = Ver o tabuleiro
chess-progress = Lance { $number }, { $side }
hint-move = Dica: { $san }
looking-back = Revendo lances
promote = Promover a
pgn-and-fen = PGN, FEN
finding-hint = Buscando dica
side-to-move = { $side } jogam
promote-status = Promover a { $role }
nowhere = nenhuma casa
selected = Seleção: { $square }. Destinos: { $targets }
game-resumed = Partida retomada
taken-back = Lance desfeito
paste-game = Colar partida
copy-pgn = Copiar PGN
save-pgn = Salvar PGN
copy-fen = Copiar FEN
open-file = Abrir arquivo
fen-copied = FEN copiado.
role-pawn = peão
role-knight = cavalo
role-bishop = bispo
role-rook = torre
role-queen = dama
role-king = rei
piece-letters = RDTBC
square-white = { $square }, { $role ->
        [torre] torre branca
        [dama] dama branca
       *[other] { $role } branco
    }
square-black = { $square }, { $role ->
        [torre] torre preta
        [dama] dama preta
       *[other] { $role } preto
    }
move-en-passant-check = En passant, xeque
move-en-passant = En passant
move-check = Xeque
move-castled = Roque
move-played = { $side } jogaram { $san }: { $role } de { $from } para { $to }
move-passed = { $side } passaram a vez
move-takes = captura { $role }
move-promotes = promove a { $role }
white-wins = Brancas vencem
chess-draw = Empate
black-wins = Pretas vencem
ending-checkmate = Xeque-mate
ending-stalemate = Afogamento
ending-repetition = Tripla repetição
ending-fifty-moves = Regra dos 50 lances
ending-material = Material insuficiente
black-resigned = Pretas desistiram
white-resigned = Brancas desistiram
ending-agreement = Por acordo
ending-timeout = Tempo esgotado
ending-timeout-drawn = Sem tempo, mas sem mate
ending-recorded = Conforme o registro
with-help = Com ajuda
verdict-with-help = { $verdict }, com ajuda
table-with-help = com ajuda
settings-pieces = Peças de xadrez
pieces-classic = Clássicas
pieces-bold = Robustas
analyse = Analisar
analysis = Análise
analysis-summary = Explore com a engine
chess-lesson-analysis-text = Jogue pelos dois lados, de qualquer posição: um lance diferente abre uma variante. 1, 2 e 3 jogam as linhas da engine, e { $hint } as oculta. V vai à próxima variante, { $new } comenta e Delete apaga o lance. O resto fica em Opções.
analysis-start = Início
analysis-advice = Mova uma peça ou cole um PGN ou FEN.
analysis-depth = Prof. { $depth }
analysis-clock = Tempo { $clock }
analysis-in-variation = Em uma variante
analysis-line = Linha { $number }: { $score }, { $moves }
analysis-refused = Não foi adicionado, pois com isso { $cause }.
analysis-deleted = Apagado. Desfaça para recuperar.
analysis-replaced = Posição definida. Desfaça para recuperar a anterior.
engine = Engine
engine-off = Sem engine
comment = Comentário
comment-advice = Digite um comentário
comment-full = Um comentário tem até { $most } caracteres.
capitals = Caps
mark = Símbolo
no-mark = Nenhum
next-variation = Próxima variante
promote-variation = Promover variante
delete-from-here = Apagar daqui em diante
edit-position = Editar posição
play-from-here = Jogar daqui
not-in-variation = Este lance já está na linha principal.
no-variations = Não há outro lance aqui.
no-move-yet = Vá até um lance primeiro.
editor-eraser = Borracha
editor-piece = { $role } das { $side }
editor-castling = { $side } { $castling }
editor-refused = Não dá para jogar essa posição: { $cause }.

## The coach: lessons, puzzles, trainers and drills

mode-learn = Lições
mode-learn-summary = Aprenda jogando
mode-puzzles = Desafios
mode-puzzles-summary = Sempre novos, no seu nível
mode-drills = Exercícios
mode-drills-summary = Corrija os seus erros
mode-openers = Aberturas
mode-openers-summary = Domine o primeiro bag
mode-finesse = Finesse
mode-finesse-summary = Use menos toques
note-level = Nível { $level }
note-due = { $count } a fazer
welcome = Primeira vez? Aprenda em um minuto
welcome-short = Lição de um minuto
skip = Pular
course-progress = { $done } de { $count } lições feitas
course-start = Começar
course-done = Curso concluído
lesson-done = Muito bem
lessons = Lições
medal = Medalha
medal-none = Ainda sem medalha
medal-bronze = Bronze
medal-silver = Prata
medal-gold = Ouro
medal-for-silver = Prata: sem usar Ver
medal-for-gold = Ouro: de primeira, sem dica
watch = Veja como se faz.
now-you-try = Agora é sua vez.
hint-went-back = De volta ao ponto em que a dica ajuda.
pieces-left = Peças: { $queue }
piece-held = { $piece } no hold
goal-lines = Limpe { $count ->
        [1] uma linha
       *[other] { $count } linhas
    }
goal-quad = Limpe 4 linhas de uma vez
goal-spin = Faça um T-spin { $count ->
        [1] simples
        [2] duplo
       *[3] triplo
    }
goal-mini = Faça um mini T-spin
goal-back-to-back = Faça um back-to-back
goal-combo = Limpe { $count } vezes seguidas
goal-perfect-clear = Esvazie o campo
goal-dig = Limpe as linhas cinza
goal-no-holes = Empilhe sem buracos
goal-finesse = Use o mínimo de toques
goal-build = Monte a forma
goal-sound = Ache uma jogada melhor
goal-chain = { $count ->
        [1] Estoure um grupo
       *[other] Faça uma corrente de { $count }
    }
goal-all-clear = Esvazie o campo
goal-rocks = Limpe todas as pedras
goal-answer = Cancele as { $count } pedras
goal-line = Ache o melhor lance
goal-mate = Dê mate { $count ->
        [1] em um lance
       *[other] em até { $count } lances
    }
goal-captures = { $count ->
        [1] Capture o peão
       *[other] Capture tudo em { $count } lances
    }
miss-out-of-pieces = As peças acabaram. Tente de novo.
miss-out-of-pairs = Os pares acabaram. Tente de novo.
miss-out-of-moves = Os lances acabaram. Tente de novo.
miss-topped-out = Bateu no topo. Tente de novo.
miss-misplaced = O lugar não é esse. Tente de novo.
miss-covers-cell = Isso cria um buraco. Tente de novo.
miss-short-chain = { $count ->
        [1] Foi só um elo.
       *[other] Foram só { $count } elos.
    } Tente de novo.
miss-rocks-fell = Ainda caíram pedras. Tente de novo.
miss-wrong-move = O lance não é esse. Tente de novo.
miss-stalemate = Afogamento: é empate. Tente de novo.
miss-same-move = Foi isso que você jogou na partida.
press-with = { $action }: { $keys }
press-left = Para a esquerda
press-right = Para a direita
press-soft-drop = Desça a peça
press-hard-drop = Solte a peça
press-hold = Guarde com Hold
press-either = { $one } ou { $other }
finding-puzzle = Buscando um desafio…
puzzle-title = Desafio, nível { $level }
puzzle-pieces = Use estas peças, nesta ordem.
puzzle-pieces-hold = Use estas peças. Vale usar o hold.
puzzle-pairs = Use estes pares, nesta ordem.
puzzle-white = Brancas jogam e ganham.
puzzle-black = Pretas jogam e ganham.
solved = Resolvido
first-try = De primeira
your-level = Seu nível
learned = Aprendeu
opener-tki = TKI
opener-pco = Perfect clear
opener-mko = MKO
opener-dt-cannon = DT Cannon
opener-ajanba = Ajanba
opener-pelican = Pelican
opener-own = Seu fumen
opener-new-bag = Novo bag
opener-paste = Colar fumen
opener-allowed = Este bag permite
opener-others = Com outro bag
opener-status = Bag { $bag }. { $count ->
        [0] Não permite nenhuma
       *[other] Permite { $openers }
    }
opener-builds = { $builds } de { $needed } sem erros
opener-clean-builds = Vezes sem erros
opener-built = Montada
opener-outlined = Siga os contornos e use o hold quando o contorno for de outra peça.
opener-by-heart = Monte de memória. Pode ser espelhada.
opener-no-outlines = A seguir: de memória
finesse-words = Solte cada peça no contorno. O que você mais erra aparece mais.
flawless = Impecável
round-done = Fim da rodada
drill = Exercício
drill-words = Você errou aqui. { $kind }.
drill-returns = { $days ->
        [0] Só vale de primeira: ele volta hoje
        [1] Ele volta amanhã
       *[other] Ele volta em { $days } dias
    }
drills-due = A fazer
drills-none = Ainda não há exercícios. Termine uma partida de Tetris, Puyo ou xadrez e escolha Revisão: os piores erros ficam aqui até você acertar.
drills-start = { $count ->
        [1] Fazer 1 exercício
       *[other] Fazer { $count } exercícios
    }
drills-next = Tudo em dia. O próximo exercício vem { $days ->
        [1] amanhã
       *[other] em { $days } dias
    }.
drills-all-learned = Você aprendeu todos os exercícios. Revise outra partida para ter mais.
drills-deck = { $open } a aprender, { $learned ->
        [1] 1 aprendido
       *[other] { $learned } aprendidos
    }
drills-trends = { $game }: erros em 100 jogadas
trend-shrinking = Caindo
trend-growing = Subindo
trend-steady = Estável
kind-holes = Buracos
kind-surface = Pilha irregular
kind-height = Pilha alta
kind-clears = Linhas perdidas
kind-spins = T-spins perdidos
kind-buried = Elos enterrados
kind-fired-short = Disparo precoce
kind-defence = Sem resposta
kind-crowding = Entrada cheia
kind-mates = Mates
kind-lost-pieces = Peças perdidas
kind-forks = Garfos
kind-missed-wins = Capturas perdidas
kind-position = Lances fracos

## Tetris: the course

chapter-tetris-basics = O básico
learn-tetris-first-steps = Primeiros passos
learn-tetris-first-steps-text = Leve cada peça até o pontilhado. Linha completa some.
learn-tetris-turning = Os dois giros
learn-tetris-turning-text = Um giro à esquerda é mais rápido que três à direita.
learn-tetris-steps = S e Z
learn-tetris-steps-text = Em pé, o S e o Z se apoiam em um degrau. Um é o espelho do outro.
learn-tetris-hold = Hold
learn-tetris-hold-text = Este S não tem lugar bom. Guarde-o no hold e jogue a próxima peça.
learn-tetris-swap = Troque de volta
learn-tetris-swap-text = Use o hold de novo para trocar a peça que cai pela que você guardou.
learn-tetris-tuck = Passe por baixo
learn-tetris-tuck-text = Descer a peça aos poucos a deixa livre para deslizar sob uma aba.
chapter-tetris-stacking = Empilhar
learn-tetris-flat = Peças deitadas
learn-tetris-flat-text = Casa coberta é difícil de recuperar. Deite cada peça sobre o lado reto.
learn-tetris-room-for-all = Lugar para S e Z
learn-tetris-room-for-all-text = S e Z nunca encaixam em chão plano. Planeje e deixe um degrau para cada um.
learn-tetris-whole-bag = Um bag inteiro
learn-tetris-whole-bag-text = As peças vêm em lotes com todas as sete: os bags. Guarde a que vier cedo demais.
learn-tetris-quad = Quatro de uma vez
learn-tetris-quad-text = Quatro linhas de uma vez valem mais. Guarde o I até as quatro ficarem prontas.
learn-tetris-well = Deixe um poço
learn-tetris-well-text = Preencha nove colunas e deixe a décima livre para o I.
learn-tetris-skim = Apare o topo
learn-tetris-skim-text = A peça pode cruzar o poço se limpar as próprias linhas. E a pilha ainda baixa.
chapter-tetris-finesse = Finesse
learn-tetris-walls = Até a parede
learn-tetris-walls-text = Finesse é usar o mínimo de toques. Segure a direção: conta como um só.
learn-tetris-tap-back = Bate e volta
learn-tetris-tap-back-text = Para ficar perto da parede, vá até o fim e volte com um toque.
learn-tetris-short-turns = O giro curto
learn-tetris-short-turns-text = Nunca gire três vezes. Um giro para o outro lado dá no mesmo.
learn-tetris-upright = Peças em pé
learn-tetris-upright-text = Em pé, I, S e Z ficam mais à esquerda ou mais à direita, conforme o lado do giro.
chapter-tetris-digging = Cavar o lixo
learn-tetris-dig = Lixo
learn-tetris-dig-text = Cada linha cinza tem um buraco. Preencha o de cima para chegar ao próximo.
learn-tetris-keep-open = De olho no buraco
learn-tetris-keep-open-text = Veja onde está o próximo buraco e não deixe nada em cima dele.
learn-tetris-lid = Tire a tampa
learn-tetris-lid-text = Se o buraco está coberto, limpe antes a linha que o cobre.
learn-tetris-cheese = Uma linha por peça
learn-tetris-cheese-text = Aqui cada peça limpa uma linha, se nenhuma tampar um buraco mais abaixo.
chapter-tetris-spins = T-spins
learn-tetris-spin-double = T-spin duplo
learn-tetris-spin-double-text = Desça o T em pé no encaixe e gire-o para baixo da aba. Isso envia quatro linhas.
learn-tetris-spin-single = T-spin simples
learn-tetris-spin-single-text = É spin quando o último movimento é um giro e três cantos do T estão cheios.
learn-tetris-ledge = Ponha a aba
learn-tetris-ledge-text = Falta a aba deste encaixe. Cubra um canto com uma peça e faça o spin.
learn-tetris-slot = Monte o encaixe
learn-tetris-slot-text = Um Z deitado preenche a linha e já forma a aba.
learn-tetris-spin-mini = Mini T-spin
learn-tetris-spin-mini-text = Encoste o T na parede e gire para dentro. O mini é fraco, mas mantém o back-to-back.
learn-tetris-spin-triple = T-spin triplo
learn-tetris-spin-triple-text = Deslize o T sob o teto e gire. O kick o joga duas linhas para baixo, e ele envia seis.
learn-tetris-roof = Ponha o teto
learn-tetris-roof-text = O triplo pede um teto sobre o encaixe, com uma linha livre embaixo.
chapter-tetris-attack = Back-to-back e combos
learn-tetris-back-to-back = Back-to-back
learn-tetris-back-to-back-text = Um spin ou quad vale mais depois de outro, se não houver limpeza comum no meio.
learn-tetris-two-spins = Dois spins
learn-tetris-two-spins-text = Quando o encaixe de cima some, a aba dele cai sobre o de baixo.
learn-tetris-combo = Um combo
learn-tetris-combo-text = Limpe uma linha com cada peça, e o ataque cresce a cada limpeza.
learn-tetris-four-wide = 4-wide
learn-tetris-four-wide-text = Com três blocos num poço de quatro colunas, quase toda peça limpa uma linha e deixa outros três.
chapter-tetris-openers = Aberturas
learn-tetris-tki = TKI
learn-tetris-tki-text = Se o I vier cedo, deite-o. Assim o primeiro bag termina em um T-spin duplo.
learn-tetris-mko = MKO
learn-tetris-mko-text = Se J e L vierem cedo, deite-os com um vão no meio. O segundo bag traz a aba.
learn-tetris-dt-base = DT Cannon: base
learn-tetris-dt-base-text = O primeiro bag do DT Cannon deixa a terceira coluna livre.
learn-tetris-dt-cannon = DT Cannon: fogo
learn-tetris-dt-cannon-text = J e L formam o teto. Depois, um duplo abre caminho para um triplo.
chapter-tetris-perfect = Perfect clears
learn-tetris-two-rows = Campo vazio
learn-tetris-two-rows-text = Se não sobrar nada, você envia dez linhas. Duas peças iguais podem formar uma caixa.
learn-tetris-pc-base = A abertura de PC
learn-tetris-pc-base-text = Monte uma caixa à esquerda e uma rampa à direita. Deixe o I no hold.
learn-tetris-first-pc = Seu primeiro PC
learn-tetris-first-pc-text = Quatro peças fecham o perfect clear. A primeira desliza sob o Z.
learn-tetris-own-pc = Por sua conta
learn-tetris-own-pc-text = A mesma abertura, com outras peças. Comece pela casa sob o Z.

## Puyo: the course

chapter-puyo-popping = Estourar
learn-puyo-four = Grupo de quatro
learn-puyo-four-text = Quatro da mesma cor estouram ao se tocar. Diagonal não vale.
learn-puyo-turn = Gire o par
learn-puyo-turn-text = Um puyo gira em volta do outro. Gire duas vezes para deixá-lo embaixo.
learn-puyo-split = Separe o par
learn-puyo-split-text = Deitado sobre um desnível, o par se separa e cada metade cai.
learn-puyo-sort = Organize as cores
learn-puyo-sort-text = Junte as cores iguais e fique de olho nos próximos pares.
learn-puyo-rocks = Pedras
learn-puyo-rocks-text = Pedras não formam grupos. Elas somem quando um puyo vizinho estoura.
chapter-puyo-stairs = Escada
learn-puyo-chain = Uma corrente
learn-puyo-chain-text = Estoure os vermelhos. O verde cai e estoura também: isso é uma corrente.
learn-puyo-key = O puyo-chave
learn-puyo-key-text = Ponha o quarto verde sobre os vermelhos, de onde ele vai cair no lugar certo.
learn-puyo-stairs = Escada
learn-puyo-stairs-text = Cada coluna de três carrega a chave da coluna à direita.
learn-puyo-build-stairs = Monte a escada
learn-puyo-build-stairs-text = Primeiro as colunas, depois as chaves e, por fim, o vermelho que dispara tudo.
learn-puyo-two-and-two = Dois e dois
learn-puyo-two-and-two-text = Um degrau também pode ter dois puyos, com mais dois que caem ao lado.
learn-puyo-four-steps = Quatro degraus
learn-puyo-four-steps-text = Termine as colunas, dê a cada uma sua chave e dispare.
chapter-puyo-sandwich = Sanduíche
learn-puyo-sandwich = Um sanduíche
learn-puyo-sandwich-text = Há um vermelho entre os verdes. Quando ele estoura, eles se juntam.
learn-puyo-filling = Ponha o recheio
learn-puyo-filling-text = Ponha um vermelho sobre os verdes e um verde sobre ele.
learn-puyo-three-layers = Três camadas
learn-puyo-three-layers-text = Cada cor é o recheio da coluna seguinte.
learn-puyo-four-layers = Quatro camadas
learn-puyo-four-layers-text = Espalhe os recheios e depois feche cada coluna.
chapter-puyo-gtr = GTR e caudas
learn-puyo-gtr = GTR
learn-puyo-gtr-text = Este canto dispara pelo alto, à esquerda, e deixa espaço para montar em cima e ao lado.
learn-puyo-build-gtr = Monte o GTR
learn-puyo-build-gtr-text = Dois verdes ficam no chão, sob um L vermelho. Outros dois esperam ao lado.
learn-puyo-floor = Pelo chão
learn-puyo-floor-text = Estenda a corrente para a direita, com amarelos sob os azuis.
learn-puyo-tail = Uma cauda
learn-puyo-tail-text = A cauda é feita do que cai quando o último elo estoura. Ponha um amarelo sobre os azuis.
learn-puyo-long-tail = Cauda mais longa
learn-puyo-long-tail-text = Os vermelhos da direita vão se juntar quando os amarelos sumirem.
learn-puyo-fold = Monte por cima
learn-puyo-fold-text = Ponha um amarelo entre os três vermelhos e o quarto. A corrente começa um elo antes.
learn-puyo-six = Corrente de seis
learn-puyo-six-text = Cinco elos estão prontos. Monte mais um em cima e dispare.
chapter-puyo-versus = Contra um rival
learn-puyo-all-clear = All clear
learn-puyo-all-clear-text = Esvazie o campo, e sua próxima corrente envia trinta pedras a mais.
learn-puyo-answer = Responda ao ataque
learn-puyo-answer-text = Há pedras esperando sobre o campo. Uma corrente sua as cancela antes que caiam.
learn-puyo-big-answer = Resposta à altura
learn-puyo-big-answer-text = Três elos só cancelam 14 pedras. Dá tempo de montar o quarto.
learn-puyo-dig-out = Desenterre
learn-puyo-dig-out-text = As pedras enterraram os vermelhos. Estoure algo ao lado delas para abrir caminho.

## Chess: the course

chapter-chess-moves = Os movimentos
learn-chess-rook = A torre
learn-chess-rook-text = A torre anda quantas casas quiser na fileira ou na coluna. Captura na casa aonde chega.
learn-chess-bishop = O bispo
learn-chess-bishop-text = O bispo anda quantas casas quiser na diagonal, por isso nunca sai da sua cor.
learn-chess-queen = A dama
learn-chess-queen-text = A dama anda como a torre ou como o bispo.
learn-chess-knight = O cavalo
learn-chess-knight-text = O cavalo salta em L: duas casas em uma direção e uma para o lado.
learn-chess-king = O rei
learn-chess-king-text = O rei anda uma casa em qualquer direção, mas nunca para uma casa atacada.
learn-chess-pawn = O peão
learn-chess-pawn-text = O peão avança uma casa, ou duas no primeiro lance. Ele captura na diagonal.
learn-chess-check = Saia do xeque
learn-chess-check-text = Seu rei está sob ataque. Mova-o, bloqueie o ataque ou capture quem ataca.
learn-chess-castling = Roque
learn-chess-castling-text = Mova o rei duas casas rumo à torre, e ela salta por cima. Nenhum dos dois pode ter se movido.
learn-chess-en-passant = En passant
learn-chess-en-passant-text = Este peão acabou de andar duas casas. Só agora, o seu pode capturá-lo como se fosse uma.
chapter-chess-mates = Xeque-mate
learn-chess-back-rank = Xeque-mate
learn-chess-back-rank-text = Xeque sem saída vence a partida. Este rei está preso atrás dos próprios peões.
learn-chess-promotion = Promoção
learn-chess-promotion-text = O peão que chega à última fileira vira dama ou qualquer outra peça, menos rei.
learn-chess-support = Com apoio
learn-chess-support-text = A dama pode dar mate colada no rei, se outra peça a proteger.
learn-chess-stalemate = Não afogue
learn-chess-stalemate-text = Quem não tem lance nem está em xeque empata por afogamento. Trate de dar xeque.
learn-chess-ladder = Duas torres
learn-chess-ladder-text = Uma torre vigia uma fileira e a outra dá xeque na seguinte. Leve o rei até a borda.
learn-chess-king-and-queen = Rei e dama
learn-chess-king-and-queen-text = Prenda o rei na borda, deixe um lance para ele e aproxime o seu rei.
learn-chess-king-and-rook = Rei e torre
learn-chess-king-and-rook-text = Corte a fuga, para que os reis fiquem frente a frente. Então dê xeque pela borda.
chapter-chess-tactics = Tática
learn-chess-free-piece = Peça de graça
learn-chess-free-piece-text = Antes de cada lance, procure uma peça sem defesa.
learn-chess-fork = O garfo
learn-chess-fork-text = Ataque duas peças de uma vez, e só uma consegue fugir.
learn-chess-double-attack = Xeque e ataque
learn-chess-double-attack-text = Todo xeque exige resposta. Ache um que também ataque a torre.
learn-chess-pin = A cravada
learn-chess-pin-text = O cavalo cobre o rei e não pode sair. Ataque-o com algo de pouco valor.
learn-chess-skewer = O espeto
learn-chess-skewer-text = Dê xeque no rei e capture a peça que está atrás dele, na mesma linha.
learn-chess-discovery = Ataque descoberto
learn-chess-discovery-text = Seu bispo esconde sua torre. Tire-o da frente com xeque.
learn-chess-sacrifice = Um sacrifício
learn-chess-sacrifice-text = Só a torre defende a última fileira. Pelo mate, vale pagar qualquer preço.
learn-chess-smothered = Mate sufocado
learn-chess-smothered-text = Force a torre a ocupar a última casa livre, e o cavalo faz o resto.

## Rivals, trophies and the day's tasks

rival-chick = Piu
rival-frog = Musgo
rival-rabbit = Trevo
rival-cat = Mimi
rival-bear = Bruno
rival-fox = Brasa
rival-owl = Sofia
rival-robot = Zênite
rival-level = { $level } { $name }
ladder = Rivais
ladder-progress = { $game }: venceu { $beaten } de { $count }
ladder-wins = Nível { $level }{ $wins ->
        [0] {""}
        [1] , 1 vitória
       *[other] , { $wins } vitórias
    }
ladder-draw = Nível { $level }: tente empatar
trophies = Troféus
earned = Conquistado
drill-damaged = Um exercício corrompido foi tirado da lista.
trophy-earned = Novo troféu: { $name }
medal-next = { $medal ->
        [1] Bronze
        [2] Prata
       *[3] Ouro
    } com { $mark }
unlocks-skin = Libera os blocos { $name }
unlocks-scene = Libera o cenário { $name }
trophy-bricklayer = Pedreiro
trophy-bricklayer-task = Limpe 500 linhas no total
trophy-sprinter = Velocista
trophy-sprinter-task = Faça o Sprint de 40 em menos de 2 minutos
trophy-long-run = Maratonista
trophy-long-run-task = Termine uma Maratona
trophy-regular = De casa
trophy-regular-task = Jogue o Diário sete vezes
trophy-graduate = Diploma
trophy-graduate-task = Conclua todas as lições
trophy-champion = Campeão
trophy-champion-task = Vença Zênite sem ajuda
trophy-lucky-seven = Pintando o sete
trophy-lucky-seven-task = Faça uma corrente de sete em Sem fim ou Pedras
trophy-club-player = Enxadrista
trophy-club-player-task = Vença Trevo, ou alguém mais forte, sem ajuda
trophy-tactician = Olho tático
trophy-tactician-task = Resolva de primeira um desafio de nível 5
trophy-stalwart = Muralha
trophy-stalwart-task = Arranque um empate de Zênite
settings-scenery = Cenário
settings-skin = Blocos
scene-changing = Por nível
scene-blossom = Florada
scene-storm = Temporal
scene-dunes = Dunas
scene-nebula = Nebulosa
skin-bevel = Relevo
skin-flat = Liso
skin-glass = Vidro
skin-brick = Tijolo
skin-gem = Joia
skin-neon = Neon
today = Hoje
today-count = Hoje { $done }/3
today-status = Concluiu { $done } de 3
today-heading = Quadcade, { $date }
today-daily = Mantém sua sequência
today-score = { $score } pontos
today-puzzle = O desafio do dia
today-drills = { $count ->
        [0] Tudo em dia
       *[other] { $count } a fazer
    }
today-streak = { $days ->
        [0] Ainda sem sequência
        [1] Sequência de 1 dia
       *[other] { $days } dias seguidos
    }
today-all-done = Tudo feito. Amanhã tem mais.
today-copied = Resultado de hoje copiado.

## Tic-tac-toe

tictactoe-title = Jogo da velha
tictactoe-computer-summary = O nível 3 nunca perde
tictactoe-two-summary = Revezem na mesma tela
tictactoe-lesson-three-in-a-row = Três em linha
tictactoe-lesson-three-in-a-row-text = Cada um marca uma casa na sua vez. Vence quem fizer três em linha, coluna ou diagonal. A cada rodada, muda quem começa.
tictactoe-lesson-two-threats = Duas ameaças
tictactoe-lesson-two-threats-text = Crie duas ameaças de uma vez, e só uma pode ser bloqueada. Tabuleiro cheio sem três em linha é empate.
tictactoe-lesson-keys = Teclas
tictactoe-lesson-keys-text = As teclas 1 a 9 marcam as casas na ordem de leitura. Ou mova com as setas e marque com Enter. { $undo } desfaz e { $pause } pausa.
cell-taken = A casa { $number } está ocupada
mark-played = { $mark } jogou na { $number }, { $place }
new-round = Nova rodada
move-count = { $count ->
        [1] 1 lance
       *[other] { $count } lances
    }
cell-1 = em cima à esquerda
cell-2 = em cima
cell-3 = em cima à direita
cell-4 = à esquerda
cell-5 = no centro
cell-6 = à direita
cell-7 = embaixo à esquerda
cell-8 = embaixo
cell-9 = embaixo à direita
x-wins = X venceu
o-wins = O venceu
x-to-move = Vez do X
o-to-move = Vez do O
winner-x = Vitória do X
winner-o = Vitória do O
tictactoe-drawn = Deu velha
computer-wins = A CPU venceu
congratulations = Parabéns!
computers-turn = Vez da CPU
your-turn = Sua vez
tictactoe-aim = Faça três em linha
draws = Empates
cell-status = Casa { $number }, { $place }, { $mark }
tally-status = Placar: X { $x }, O { $o }, empates { $draws }

## Live play: the way in, and the lobby

settings-live = Jogo online
your-name = Seu nome
name-advice = Digite um nome
tap-to-type = Toque para digitar
space = Espaço
enter-code = Digitar código
code-advice = 18 letras e números
servers = Servidores
servers-none = Nenhum: sem jogo online
servers-usual = Padrão
not-taken = Não foi aceito: { $cause }.
bad-servers = Há um erro na lista de servidores: { $cause }.
live-play-off = O jogo online está desligado, pois não há servidor na lista. Adicione um em Ajustes, na opção Servidores.
consent-title = Conectar?
consent-question = Esta sala usa um servidor que não está na sua lista:
consent-meaning = Ele verá seu endereço na rede, mas não seu nome nem sua partida. Só conecte se confiar em quem enviou o link.
connect = Conectar
ticket-not-kept = Se recarregar, você perde seu lugar nesta sala: { $cause }.
made-up-name = { $animal } { $quality }
computer-in-room = { $animal } CPU { $level }
name-qualities = Ágil Alegre Audaz Capaz Feliz Feroz Fiel Firme Forte Genial Gentil Hábil Leal Legal Leve Livre Nobre Radical Sagaz Tenaz Valente Veloz Voraz Zen
name-animals = Abelha Arara Boto Coala Coruja Foca Garça Jabuti Jacaré Lebre Lince Lobo Lontra Onça Panda Polvo Quati Raposa Sabiá Sapo Siri Tatu Tucano Urso
one-and-another = { $first } e { $second }
room = Sala
room-race = Corrida
room-connecting = Conectando à sala.
room-no-server = Sem resposta de { $hosts }. Confira sua conexão ou tente outra rede, pois algumas bloqueiam esses servidores. Ainda tentando.
room-nobody = Não há ninguém nesta sala. O anfitrião pode ter saído ou trocado de app. Espere aqui ou peça um novo link.
room-full = Esta sala está lotada, com 24 pessoas. Espere um lugar aqui ou abra a sua própria sala.
room-newer = Seus amigos têm um Quadcade mais novo. Recarregue a página ou atualize o programa e abra o link de novo.
room-older = Seus amigos têm um Quadcade mais antigo. Peça que recarreguem a página ou atualizem o programa e enviem um novo link.
room-stranger = Alguém com outra versão do Quadcade está tentando entrar. Quem tiver a mais antiga deve recarregar ou atualizar.
room-removed = O anfitrião removeu você desta sala. Você pode abrir a sua no modo Com amigos.
room-closed = O anfitrião fechou esta sala. Peça um novo link ou abra uma sala no modo Com amigos.
room-closed-by-you = Você fechou a sala.
room-elsewhere = Outra janela assumiu seu lugar. Continue por lá ou recarregue esta para retomá-lo.
carried-by = Com criptografia, via { $hosts }
leave-room = Sair da sala
ready = Pronto
member-ready = Pronto
not-ready = Ainda não
you-are-ready = Pronto!
ready-advice = Começa com todos prontos
ready-invite = Antes, envie o link a alguém
ready-watching = Você assiste à próxima
ready-alone = Agora envie o link a alguém
ready-waiting = Esperando os outros
to-the-match = Ir à partida
match-is-on = Ela já está rolando
watching = Assistindo
seat-plays = Jogar
you-watch = Você está assistindo à partida.
reconnecting = Reconectando
qr-code = QR code
code-is = Código { $code }
invite-copied = Link copiado. Envie a um amigo.
invite-advice = Seu amigo escaneia isto ou escolhe Digitar código na página de qualquer jogo.
attendance =
    { $players ->
        [1] 1 jogador
       *[other] { $players } jogadores
    }{ $watchers ->
        [0] {""}
       *[other] , { $watchers } assistindo
    }
own-name = { $name } (você)
says = "{ $phrase }"
delay = { $ms } ms
with-handicap = handicap { $steps }
add-computer = Adicionar CPU
rules = Regras
change-rules = Jogo e regras
first-to = Até { $rounds ->
        [1] 1 vitória
       *[other] { $rounds } vitórias
    }
at-level = nível { $level }
name-and-seat = Nome, lugar
close-room = Fechar sala
ask-close = Fechar?
closing-ends-it = A sala acaba para todos
rounds-to-win = Vitórias
puyo-colours = Cores do Puyo
tetris-rules = Regras do Tetris
room-clock = Relógio
about-versus = Jogam até oito, e quem sobrar vence a rodada. Cada um escolhe Tetris ou Puyo em Nome, lugar.
about-race = Até oito recebem as mesmas peças de Tetris. Quem atingir a meta primeiro vence a rodada.
about-chess = As cores se alternam. O relógio dá minutos a cada lado, mais segundos por lance.
about-tictactoe = O X começa, e vocês se revezam com ele.
only-the-host = Só o anfitrião pode mudar isto.
seat = Lugar
member-gone = Este jogador saiu da sala.
matches-won = Vitórias nesta sala: { $count }
change-name = Mudar seu nome
handicap = Handicap
handicap-attacks = Cada ponto tira um quarto dos ataques que este jogador recebe.
handicap-time = Cada ponto dá a este jogador 50% a mais de tempo.
remove = Remover
ask-remove = Remover?
past-game = { $first } × { $second }
past-games-none = As partidas que você joga com amigos em uma sala ficam aqui.

## Live play: a match

say = Falar
phrase-hello = Oi!
phrase-luck = Boa sorte!
phrase-nice = Mandou bem!
phrase-oops = Ops!
phrase-good-game = Bom jogo!
phrase-again = Mais uma?
seat-note = { $name }: { $note }
target = Alvo
aim-random = Alvo: aleatório
aim-attacker = Alvo: quem ataca
aim-seat = Alvo: { $name }
placing = { $place }º
knocked-out = Fora da rodada, em { $place }º lugar
place-of = { $place }º lugar de { $seats }
winning-time = Terminou em { $time }
match-goes-on = A partida continua
resign = Desistir
ask-forfeit = Desistir?
ask-leave = Sair?
leaving-forfeits = Você perde esta partida
computer-leaves-too = A CPU sai com você
seat-waits = Seu lugar fica guardado por pouco tempo. Volte pelo modo Com amigos.
rematch = Revanche
wins = { $name } venceu
match-drawn = A partida empatou
out-resigned = Desistiu
out-left = Saiu
out-absent = Ficou ausente
out-removed = Removido
out-rules = Violou as regras
out-fast = Relógio acelerado
out-stalled = Ficou para trás
you-are = Você joga de { $side ->
        [Brancas] brancas
        [Pretas] pretas
       *[other] { $side }
    }
waiting-for = Esperando { $name }
take-back = Voltar lance
accept = Aceitar
decline = Recusar
premove = Pré-lance feito
draw-offered = Empate proposto
offer-declined = Proposta recusada
draw-to-answer = Aceita o empate?
take-back-offered = Pediu para voltar
take-back-to-answer = Deixa voltar o lance?

## Errors. Most are causes, which go inside another message

error-too-long = o tamanho passa de { $bytes } bytes
error-not-a-number = { $option } { $value } não é um número de { $first } a { $last }
error-range = de { $least } a { $most }
error-not-a-value = { $rule } não pode ser { $value } (tente { $allowed })
error-two-goals = a partida tem uma meta só, então defina lines ou dig
error-no-name = falta um nome
error-name-taken = outro modo seu já tem esse nome
error-many-customs = você já tem { $most } modos salvos, então apague um antes
error-ttc-json = a linha { $line } do arquivo do TETR.IO está corrompida
error-ttc-empty = o arquivo não tem nenhum ajuste do TETR.IO
error-ttc-value = { $name } no arquivo do TETR.IO não está entre { $least } e { $most }
error-ttc-style = as teclas do arquivo do TETR.IO usam o estilo desconhecido { $style }
error-misplaced-fumen = só tetris/practice começa de um fumen
error-misplaced-field = só puyo/practice começa de um campo
error-misplaced-rival = só computer e two-players têm rival
error-mistyped-code = o código da sala está errado ou incompleto; confira os 18 caracteres ou peça o link
error-not-a-broker = { $address } não é um endereço de servidor, que começa com wss:// ou ws://
error-not-cells = os lances { $moves } não são casas livres de 1 a 9, sem passar do fim da partida
error-in-fumen = no fumen, { $cause }
error-in-field = no campo, { $cause }
error-unknown-game = o jogo { $name } não existe (tente { $known })
error-unknown-mode = o modo { $name } não existe (tente { $known })
error-unknown-option = a opção { $name } não existe (tente { $known })
error-unknown-rival = o rival { $name } não existe (tente { $known })
error-unknown-lesson = a lição { $name } não existe (tente { $known })
error-unknown-opener = a abertura { $name } não existe (tente { $known })
error-no-drill = esse exercício não está na lista deste aparelho
error-nothing-to-build = o fumen não tem peças que possam ser jogadas em sequência
error-not-places = { $places } não é uma lista de até { $most } posições, como Ts3-In1
error-unknown-side = o lado { $name } não existe (tente { $known })
error-no-replay = não há nenhum link com replay/
error-replay-cut = o replay está incompleto
error-replay-cut-by = { $count ->
        [1] falta um caractere
       *[other] faltam { $count } caracteres ou mais
    } no replay
error-replay-altered = o replay foi alterado e não passa na verificação
error-replay-newer = o replay é de uma versão mais nova do Quadcade (regras na versão { $version })
error-replay-long = o replay indica mais de um dia de jogo, que é o limite
error-replay-large = o replay passa de { $megabytes } MB, que é o limite
error-replay-impossible = o replay foi alterado e virou uma partida impossível
error-fumen-pages = há mais de { $most } páginas
error-fumen-prefix = falta o v115@ antes dos dados
error-fumen-version = a versão é v{ $version }, e só v115 e v110 são lidas (converta em um editor de fumen)
error-fumen-stray = o caractere { $place } é { $letter }, que não é um dígito de fumen
error-page-cut = a página { $page } está incompleta
error-page-field = a página { $page } tem um campo corrompido
error-page-piece = a página { $page } tem uma peça corrompida
error-page-comment = a página { $page } tem um comentário corrompido
error-tetris-tall = um campo tem no máximo { $most } linhas
error-tetris-width = a linha { $row } não tem { $width } casas de largura
error-tetris-letter = a linha { $row } tem a letra desconhecida { $letter }
error-puyo-tall = há { $rows } linhas, e um campo tem no máximo { $most }
error-puyo-width = a linha { $row } tem largura { $width }, e não { $right }
error-puyo-letter = a linha { $row } tem a letra desconhecida "{ $letter }" (use R G B Y P, # e .)
error-puyop-path = esse endereço não traz um campo, como em puyop.com/s/FIELD
error-puyop-digit = a linha { $row } tem { $letter }, que não é um dígito do puyop
error-puyop-cell = a linha { $row } tem { $letter }, que não indica cor nem pedra
error-puyop-move = a jogada { $number } não é um par em uma posição do campo
error-puyop-width = o campo não tem 6 colunas
error-empty = o conteúdo está vazio
error-after-link = há { $more } depois do link
error-no-field = o link não é puyop.com/s/FIELD nem tem field=
error-fen-long = um FEN tem no máximo { $bytes } bytes
error-variant = a variante é { $name }, e aqui só se joga xadrez padrão
error-in-fen = no FEN, { $cause }
error-at-move = no lance { $number } das { $side }, { $cause }
error-no-chess = não há nenhuma partida de xadrez
error-pgn-large = o tamanho passa de { $megabytes } MB
error-pgn-games = há mais de { $most } partidas
error-pgn-tags = há mais de { $most } tags
error-pgn-plies = a partida passa de { $most } meios-lances
error-pgn-variations = a partida e suas variantes passam de { $most } meios-lances
error-pgn-comments = a partida tem mais de { $megabytes } MB de comentários
error-pgn-deep = há mais de { $most } níveis de variantes
error-pgn-tag = um [ não é fechado na mesma linha, em até { $bytes } bytes
error-pgn-comment = um { "{" } nunca é fechado
error-pgn-unclosed = um ( nunca é fechado
error-pgn-language = as letras das peças indicam lances diferentes conforme o idioma; use K, Q, R, B e N
error-only-an-address = esse endereço não traz lances nem posição; copie o PGN da página
error-pgn-brace = um { "}" } não fecha nenhum comentário
error-not-a-side = { $word } não indica de quem é a vez, w ou b
error-after-fen = há { $word } depois do último campo
error-not-a-board = { $word } não é um tabuleiro de 8 fileiras
error-not-a-piece = { $word } não é uma peça
error-not-a-rank = { $word } não é uma fileira de 8 casas
error-not-castling = { $word } não indica direitos de roque, com KQkq ou -
error-not-en-passant = { $word } não é uma casa de en passant nem -
error-not-a-count = { $word } não é um número de lances, de 0 a 65535
error-not-a-move = { $word } não é um lance
error-illegal-move = { $word } é um lance ilegal
error-ambiguous-move = { $word } é ambíguo: mais de uma peça pode fazer esse lance
error-no-promotion = { $word } precisa da peça da promoção, como =Q
error-tag-among-moves = a tag { $word } está no meio dos lances
error-no-king = as { $side } não têm rei
error-many-kings = as { $side } têm mais de um rei
error-pawn-on-edge = as { $side } têm um peão na primeira ou na última fileira
error-many-pieces = as { $side } somam mais de oito peões e peças promovidas
error-check-out-of-turn = as { $side } estão em xeque, mas a vez é do outro lado
error-many-checks = as { $side } levam xeque de mais de duas peças
error-full = o armazenamento está cheio
error-blocked = o navegador bloqueia o armazenamento desta página
error-no-home = não há pasta pessoal; defina QUADCADE_DATA_DIR
error-not-a-folder = { $path }: não é uma pasta
error-it = o conteúdo
error-cut-short = o conteúdo está incompleto
error-not-json = a linha { $line } não é JSON
error-missing = { $place } não tem { $member }
error-invalid = { $place } não é válido
error-no-version = falta a versão do formato
error-too-large = o tamanho passa de { $megabytes } MB
error-too-many = há mais de { $most } itens em { $member }
error-long-mode = um modo passa de { $bytes } bytes
error-not-a-backup = o arquivo não é um backup do Quadcade
error-missing-part = falta a parte { $part } das jogadas
error-log = a linha { $line } das jogadas está corrompida
error-newer = o arquivo { $name } é de uma versão mais nova do Quadcade
error-gone = os dados não estão mais salvos
error-stuck = o arquivo { $name } está corrompido ({ $damage }) e não pode ser separado: { $cause }
error-damaged-document = o arquivo { $name } está corrompido: { $cause }
error-in-document = em { $name }, { $cause }
error-merged = ao juntar com o arquivo { $name } daqui, { $cause }
notice-nothing-kept = Os recordes não serão salvos: { $cause }.
notice-not-all-kept = Nem tudo será salvo: { $cause }.
notice-score-not-kept = Este resultado não será salvo: { $cause }.
notice-replay-not-kept = Este replay não será salvo: { $cause }.
notice-game-not-kept = Esta partida não está sendo salva: { $cause }.
notice-not-kept = O arquivo { $name } não será salvo: { $cause }.
notice-set-aside = O arquivo { $name } estava corrompido ({ $damage }) e foi separado como { $aside }.
notice-forked = Esta partida também foi jogada em outra janela. As duas foram salvas.
notice-not-exported = Ficou fora da exportação o que não pôde ser lido: { $names }.
report-saved = Salvo como { $path }
report-not-saved = Não foi possível salvar { $name }: { $cause }.
report-not-opened = Não foi possível abrir { $name }: { $cause }.
report-drop-a-file = Você também pode soltar um arquivo nesta janela ou colar o caminho dele.
report-chooser-refused = O navegador só abre arquivos após um toque, um clique ou uma tecla.
report-empty-clipboard = Não há texto na área de transferência.
report-copy-refused = O navegador não deixou copiar. Copie daqui manualmente.
report-paste-refused = O navegador não deixou colar. Cole nesta caixa.
imported-scores = { $count ->
        [1] 1 recorde
       *[other] { $count } recordes
    }
imported-replays = { $count ->
        [1] 1 replay
       *[other] { $count } replays
    }
imported-games = { $count ->
        [1] 1 partida
       *[other] { $count } partidas
    } em aberto
imported-advanced = novas jogadas de { $count ->
        [1] 1 partida
       *[other] { $count } partidas
    }
imported-results = { $count ->
        [1] 1 vitória, empate ou derrota
       *[other] { $count } vitórias, empates e derrotas
    }
imported-points = { $count ->
        [1] 1 ponto
       *[other] { $count } pontos
    } nos gráficos
imported-skills = { $count ->
        [1] 1 medalha, habilidade ou exercício
       *[other] { $count } medalhas, habilidades e exercícios
    }
imported-customs = { $count ->
        [1] 1 modo personalizado
       *[other] { $count } modos personalizados
    }
imported-settings = os ajustes
imported-nothing = Importação feita: não havia partidas nem recordes novos.
imported-some = Você importou { $list }.
