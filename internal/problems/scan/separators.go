package scan

// separator is a set of ways to part two values.
type separator uint8

const (
	bySpace separator = 1 << iota
	bySemicolon
	byComma     // with a space beside it
	byBareComma // which could be a decimal comma
	byGrouping  // a bare comma before three digits
	byZeroWidth
)

// separators watches how the values of a line are parted. Each way is fine by
// itself, but a mixture such as "1,5 2,5" may hold two numbers or four.
type separators struct {
	inside  separator // within a row
	between separator // from one row to the next, if the line holds several
	example string    // the first two values that a bare comma joins
}

// note records the gap from the value before to t. It refuses at once what can
// only be one number: 1,000 and 1'000, and a quoted "1,5".
func (s *separators) note(before []byte, t token, betweenRows bool) *Error {
	by := bySpace
	switch {
	case t.gap&gapSemicolon != 0:
		by = bySemicolon
	case t.gap == gapComma|gapQuotedComma:
		return at(t.line, errGrouped.With(quote(string(before)+","+string(t.text))))
	case t.gap == gapQuote:
		return at(t.line, errGrouped.With(quote(string(before)+"'"+string(t.text))))
	case t.gap == gapComma:
		by = byBareComma
		if len(t.text) == 3 {
			by |= byGrouping
		}
		padded := by&byGrouping != 0 && t.text[0] == '0' && !betweenRows
		if s.example == "" || padded {
			s.example = string(before) + "," + string(t.text)
		}
		if padded {
			return at(t.line, errGrouped.With(quote(s.example)))
		}
	case t.gap&gapComma != 0:
		by = byComma
	case t.gap == gapZeroWidth:
		by = byZeroWidth
	}
	if betweenRows {
		s.between |= by
	} else {
		s.inside |= by
	}
	return nil
}

// check refuses a mixture with two meanings. Where the header has shown that
// commas part values, "1,2 3,4" is two rows.
func (s *separators) check(line int, commas bool) *Error {
	others := s.inside
	if !commas {
		others |= s.between
	}
	switch {
	case s.inside&byBareComma != 0 && others&(bySpace|bySemicolon) != 0,
		s.inside&byGrouping != 0 && others&byComma != 0,
		s.between&byBareComma != 0 && s.inside&bySpace != 0 && !commas:
		return at(line, errGrouped.With(quote(s.example)))
	case s.inside&bySemicolon != 0 && s.inside&(bySpace|byComma) != 0:
		return at(line, errMixed)
	}
	return nil
}
