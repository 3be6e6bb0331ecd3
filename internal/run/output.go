package run

// keeper keeps the two ends of a stream.
type keeper struct {
	head, tail int    // how many bytes of each
	full       func() // called once something has been dropped

	first, last []byte
	dropped     bool
}

func (k *keeper) Write(p []byte) (int, error) {
	n := min(len(p), k.head-len(k.first))
	k.first, k.last = append(k.first, p[:n]...), append(k.last, p[n:]...)
	if extra := len(k.last) - k.tail; extra > 0 {
		k.last, k.dropped = append(k.last[:0], k.last[extra:]...), true
		if k.full != nil {
			k.full()
		}
	}
	return len(p), nil
}

func (k *keeper) String() string {
	if k.dropped {
		return string(k.first) + "\n...\n" + string(k.last)
	}
	return string(k.first) + string(k.last)
}
