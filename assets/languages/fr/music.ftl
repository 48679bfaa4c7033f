interval-repeat = répétition
interval-step = pas
interval-skip = saut

# The lesson's sentence, by the interval and by where its first note is.
lesson-repeat-line = La même ligne : une répétition !
lesson-repeat-space = Le même interligne : une répétition !
lesson-step-line = De la ligne à l’interligne : un pas !
lesson-step-space = De l’interligne à la ligne : un pas !
lesson-skip-line = D’une ligne à la suivante : un saut !
lesson-skip-space = D’un interligne au suivant : un saut !

# Note names as letters, and as syllables with do on C.
music-letters-c = C
music-letters-d = D
music-letters-e = E
music-letters-f = F
music-letters-g = G
music-letters-a = A
music-letters-b = B
music-do-re-mi-c = do
music-do-re-mi-d = ré
music-do-re-mi-e = mi
music-do-re-mi-f = fa
music-do-re-mi-g = sol
music-do-re-mi-a = la
music-do-re-mi-b = si
# Which of the two this language's teachers use, for when the settings choose neither.
music-usual-name = { $syllable }
