package scan

// shortCut takes whole rows whose cells have one separator between them, or none.
func (c *packer) shortCut(r *Reader) {
	if r.row.cells > 0 {
		c.shortCutAlongLine(r)
		return
	}
	r.finishLineBreak()
	// No row is shorter than r.cols bytes and another must follow, so good input
	// never keeps these calls of fill waiting.
	for r.done+1 < r.rows && r.fill(r.cols+1) {
		size, clean := r.cols, false
		switch separator := r.unread[1]; separator {
		case '0', '1':
			clean = packDigits(r.unread[:size], c.words)
		case ' ', '\t', ',', ';':
			size = 2*r.cols - 1
			clean = r.fill(size) && packSeparated(r.unread[:size], separator, c.words)
		}
		if !clean || !r.fill(size+3) || lineBreakLen(r.unread[size:]) == 0 {
			break
		}
		c.emit(c.words)
		r.startRow()
		r.finishRow(size + lineBreakLen(r.unread[size:]))
	}
	clear(c.words)
}

// shortCutAlongLine takes the later rows of a board that is all on one line.
func (c *packer) shortCutAlongLine(r *Reader) {
	if c.col > 0 || r.cols == 1 {
		return
	}
	size := 2 * r.cols // a space before each cell
	for r.row.cells > r.cols && r.row.cells < r.rows*r.cols && r.fill(size+1) &&
		r.unread[0] == ' ' && r.unread[size] == ' ' && packSeparated(r.unread[1:size], ' ', c.words) {
		c.emit(c.words)
		c.tokens, c.single = c.tokens+r.cols, true
		r.row.cells += r.cols
		r.row.inside |= bySpace
		r.row.between |= bySpace
		r.text = append(r.text[:0], r.unread[size-1])
		r.skip(size)
	}
	clear(c.words)
}

// packSeparated packs a row such as "0 1 1", and reports whether it was one.
func packSeparated(text []byte, separator byte, words []uint64) bool {
	const eachPair = 0x0001000100010001
	blank := (uint64(separator)<<8 | '0') * eachPair // four cells with no cloud
	var seen uint64
	w := 0
	for ; len(text) >= 128; text, w = text[128:], w+1 {
		var word uint64
		for i := 0; i < 128; i += 32 {
			part := (*[32]byte)(text[i:])
			a, b, c, d := load(part[:])^blank, load(part[8:])^blank, load(part[16:])^blank, load(part[24:])^blank
			seen |= a | b | c | d
			// The product gathers 16 scattered cells into its top 16 bits.
			gathered := (a | b<<4 | c<<8 | d<<12) * (1<<48 | 1<<33 | 1<<18 | 1<<3)
			word = word>>16 | gathered&(0xFFFF<<48)
		}
		words[w] = word
	}
	var word uint64
	for i := 0; i < len(text); i += 2 {
		cell := uint64(text[i] ^ '0')
		if i+1 < len(text) {
			seen |= uint64(text[i+1]^separator) << 8
		}
		seen |= cell
		word |= cell << (i / 2)
	}
	words[w] = word
	return seen&^eachPair == 0
}

// packDigits packs a row such as "011", and reports whether it was one.
func packDigits(text []byte, words []uint64) bool {
	var seen uint64
	clear(words)
	col := 0
	for ; col+8 <= len(text); col += 8 {
		x := load(text[col:]) ^ zeros
		seen |= x
		// The product gathers the low bit of each byte into its top byte.
		words[col/64] |= x * 0x0102040810204080 >> 56 << (col % 64)
	}
	for ; col < len(text); col++ {
		cell := uint64(text[col] ^ '0')
		seen |= cell
		words[col/64] |= cell << (col % 64)
	}
	return seen&^eachByte == 0
}
