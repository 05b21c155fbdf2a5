# The words that give a title its number. Each line is a number and the words that mean it.
# Letter case, hyphens, apostrophes and plurals do not matter. Only whole words match.
# A fraction, or a number past a million, means that the card needs a `value:`.

cardinals:
  0: zero, nought
  1: one
  2: two
  3: three
  4: four
  5: five
  6: six
  7: seven
  8: eight
  9: nine
  10: ten
  11: eleven
  12: twelve
  13: thirteen
  14: fourteen
  15: fifteen
  16: sixteen
  17: seventeen
  18: eighteen
  19: nineteen
  20: twenty
  30: thirty
  40: forty, fourty
  50: fifty
  60: sixty
  70: seventy
  80: eighty
  90: ninety

ordinals:
  0: zeroth
  1: first
  2: second
  3: third
  4: fourth
  5: fifth
  6: sixth
  7: seventh
  8: eighth
  9: ninth
  10: tenth
  11: eleventh
  12: twelfth
  13: thirteenth
  14: fourteenth
  15: fifteenth
  16: sixteenth
  17: seventeenth
  18: eighteenth
  19: nineteenth
  20: twentieth
  30: thirtieth
  40: fortieth
  50: fiftieth
  60: sixtieth
  70: seventieth
  80: eightieth
  90: ninetieth

# These multiply the number before them: Two Dozen.
scales:
  12: dozen
  13: baker's dozen, bakers dozen, long dozen, devil's dozen
  20: score
  100: hundred, hundredth
  1000: thousand, thousandth
  1000000: million, millionth
  1000000000: billion, billionth, trillion, quadrillion, quintillion, zillion, gazillion, bazillion

# A part of a scale or of a whole: Half a Dozen, Quarter Century.
parts:
  1/2: half
  1/4: quarter
wholes:
  10: decade
  60: hour
  100: century, dollar, buck
  144: gross
  1000: grand, millennium

# After a small number these make a fraction: Two Thirds.
denominators: thirds, quarters, fourths, fifths, sixths, sevenths, eighths, ninths, tenths

phrases:
  0: zilch, nil, nada, goose egg, naught, zeroes
  1: >-
    once, single, singleton, singular, solo, soloist, solitaire, solitary, ace, uno, penny, pennies,
    cent, unicorn, unicycle, unicyclist, unison, cyclops, primo, numero uno, firstborn
  2: >-
    twice, double, doubled, doubles, doubling, doublet, doubleheader, pair, couple, couplet, duo, duet,
    dual, duel, duplex, duplicate, duality, deuce, twin, twain, binary, binoculars, biceps, bikini,
    deux, tuppence, twopence, tuppenny, snake eyes, tandem, dyad, dilemma, diptych, secondary,
    secondhand, twofer, dichotomy, bigamy, bigamist, gemini
  3: >-
    thrice, triple, tripled, treble, trio, triad, trinity, triplet, trilogy, trident, trifecta,
    triumvirate, triptych, triplicate, tricorn, tricolour, tricolor, trefoil, trike, troika, trey,
    hat trick, hattrick, threepence, thruppence, threepenny, tertiary, ternary, tercet, tres, trois
  4: quad, quadruple, quadruplet, quartet, quartette, quatrain, quadrant, quadrille, tetris, cuatro, quattro
  5: quintet, quintuple, quintuplet, quint, quincunx, nickel, fiver, cinco, pentacle, quintessence, lustrum
  6: sextet, sestet, sextuple, sextuplet, sextant, sixpence, sixer, hexad, sestina
  7: septet, septuple, septuplet, heptad
  8: octet, octave, octuple, octuplet, octopi, octane, ocho
  9: nonet, nonuple, ennead, novena
  10: dime, decade, decimal, decimate, decimation, tenner, tenpin, sawbuck, dectet, decalogue, decibel
  11: elevenses
  12: twelvemonth, duodecimal, boxcars
  14: fortnight, fortnightly
  16: hexadecimal
  21: blackjack, pontoon
  24: couple of dozen, couple dozen
  25: quarter, silver jubilee, silver anniversary, silver wedding
  40: ruby anniversary, ruby wedding
  50: golden jubilee, golden anniversary, golden wedding
  60: diamond jubilee, diamond anniversary, threescore, sexagenarian
  70: threescore and ten, threescore years and ten, septuagenarian, platinum jubilee
  87: fourscore and seven
  80: fourscore, octogenarian
  90: nonagenarian
  100: century, centennial, centenary, centenarian, centurion, centipede, c-note, percent, per cent
  144: a gross, one gross, gross of, the gross
  150: sesquicentennial
  200: bicentennial, bicentenary
  300: tercentenary, tricentennial
  500: ream, quincentenary
  666: number of the beast
  1000: millennium, millennia, millennial, millipede
  1728: great gross
  10000: myriad
  1000000: millionaire
  22/7: pi, golden ratio
  1000000000: googol, googolplex, infinity, infinite, billionaire, umpteen, umpteenth

# Words that suggest a number. They count only in a title that has no other.
hints:
  0: nothing, none, null, love all
  1: lone, alone, sole, unique, unit, unity, mono, dollar, buck, only child
  2: both, a brace
  3: shamrock, triangular
  4: square
  7: week, weekly
  12: noon, midnight, midday, zodiac, shilling
  20: a score
  26: alphabet
  52: deck of cards, pack of cards
  1000: grand, kilo
  1/2: half, halves, halfway, halftime, halfpenny

# A prefix counts before one of the stems: tri + cycle. So Trick and Bishop have no number.
prefixes:
  1: uni, mono, mon
  2: bi, di, duo, bin
  3: tri
  4: quad, quadr, tetr
  5: pent, quin, quint
  6: hex, sex, sexa
  7: hept, sept, septa, septi
  8: oct
  9: nona, ennea
  10: dec, deca, deci
  100: centi, cent, hecto, hecta
  1000: kilo, milli, chilia
stems: >-
  angle, angular, angulate, angulation, annual, athlete, athlon, atomic, cameral, cellular, ceratops,
  ceps, chord, chromatic, chrome, cle, color, colour, corn, corne, cuspid, cycle, cyclist, ennial,
  ennium, focal, fold, form, gamy, gamous, gon, gonal, gram, graph, hedra, hedral, hedron, lateral,
  lingual, lith, litre, liter, lobite, logue, logy, maran, mester, meter, metre, monthly, nomial,
  ocular, oxide, partisan, partite, ped, pedal, plane, plex, pod, polar, pole, rail, reme, sect,
  syllable, syllabic, thlete, thlon, tone, tonic, valve, watt, weekly, wizard, force, byte, meron

# These count before anything.
sure prefixes:
  1: mono
  4: tetra, quadri, quadru, quadra
  5: penta, pente, quinque
  6: hexa
  7: hepta
  8: octa, octo
  11: hendeca, undeca
  12: dodeca, duodeca
  13: triskaideka, trideca
  20: icosa

# Joined on to a number word: Sevenfold, Foursome.
after a number word: >-
  fold, some, somes, pence, penny, pin, pins, score, square, pack, poster, shooter, ball, leaf, way, time,
  timer, step, piece, er, ish, legged, eyed, sided

# Words that look like a number, a prefix or a Roman numeral, and are not.
not numbers: >-
  october, oktoberfest, octoberfest, tense, tenses, tenor, doss, tress, decent, deciduous,
  digram, diploma, dicle, diplane, diped, binder, bingo, monday, money, monk, monster, unique, unit,
  uniform, uniforms, diform, dipod, discs, centre, center, decider, deciple, sexes,
  mix, div, cd, dc, md, mc, mi, di, li, cv, mm, cc, cm, ml, dl, cl, dix, civ, mmm, xl, xxx, mdi, cli, dcc,
  tener, oner, pis

# A lone I, V or X is a numeral after a name (Henry V), but not after these.
not before a numeral: >-
  a, am, an, and, as, at, brand, but, by, can, did, do, for, generation, gen, if, in, is, letter,
  malcolm, may, mister, mr, not, of, on, or, planet, shall, should, than, the, to, was, will, with, would
