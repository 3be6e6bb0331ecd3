package explain

import (
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/explain/film"
	"example.com/gridlab/internal/tape"
)

// FilmOf returns every step of a tape as the frame that a player would make of it.
func FilmOf(l words.Lang, t *tape.Tape) film.Film {
	p := newReplay(l, t)
	return film.Film{Len: len(p.Steps), Frame: p.frame, Notice: p.notice()}
}
