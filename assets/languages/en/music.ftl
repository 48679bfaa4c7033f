interval-repeat = repeat
interval-step = step
interval-skip = skip

# The lesson's sentence, by the interval and by where its first note is.
lesson-repeat-line = The same line again: a repeat!
lesson-repeat-space = The same space again: a repeat!
lesson-step-line = Line to space: a step!
lesson-step-space = Space to line: a step!
lesson-skip-line = Line to next line: a skip!
lesson-skip-space = Space to next space: a skip!

# Note names as letters, and as syllables with do on C.
music-letters-c = C
music-letters-d = D
music-letters-e = E
music-letters-f = F
music-letters-g = G
music-letters-a = A
music-letters-b = B
music-do-re-mi-c = do
music-do-re-mi-d = re
music-do-re-mi-e = mi
music-do-re-mi-f = fa
music-do-re-mi-g = sol
music-do-re-mi-a = la
music-do-re-mi-b = ti
# Which of the two this language's teachers use, for when the settings choose neither.
music-usual-name = { $letter }

# Melody Race. $which is where in the tune the notes begin that the question is about.
# An "-open" message puts the same question when no answers are on offer.
tune-first-move = Which way did the tune begin?
tune-first-move-open = Did the tune begin by going up, going down or staying the same?
tune-last-move = Which way did the tune go at the very end?
tune-last-move-open = At the very end, did the tune go up, go down or stay the same?
tune-note-count = How many notes were there?
tune-skip-count = How many skips were there?
tune-repeat-count = How many repeats were there?
tune-ending = Where did the tune end, compared with its start?
tune-ending-open = Was the last note higher than the first, lower, or the same?
tune-last-note = Which note did the tune end on?
tune-fragment = Which of these was in the tune?
tune-fragment-open = Sing or name the { $which ->
    [third] third, fourth and fifth
   *[fourth] fourth, fifth and sixth
    } notes.
tune-interval = What did { $which ->
    [second] the second and third notes
    [third] the third and fourth notes
   *[last] the last two notes
    } make?
tune-interval-open = Did { $which ->
    [second] the second and third notes
    [third] the third and fourth notes
   *[last] the last two notes
    } make a repeat, a step or a skip?
tune-line-or-space = Was the { $which ->
    [first] first
   *[last] last
    } note on a line or in a space?

tune-up = up
tune-down = down
tune-same = same note
tune-higher = higher
tune-lower = lower
tune-level = same note
tune-line = line
tune-space = space
tune-three-notes = { $one }, { $two }, { $three }
