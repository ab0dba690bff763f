package table

import "encoding/csv"

// aheadBytes is the size of file from which parsing CSV is worth a core of its own.
const aheadBytes = 4 << 20

// readAhead parses the next batch of rows while this one is in use. Nothing waits
// for a reader that is abandoned, so it needs no closing.
type readAhead struct {
	csv   *csv.Reader
	batch *batch
	read  int // of its rows
	next  chan *batch
}

// A batch is some rows, and any error that came after them.
type batch struct {
	rows  []Row
	cells []string
	err   error
}

func (r *readAhead) start(b *batch) {
	const batchRows = 1024
	go func() {
		b.rows, b.cells = b.rows[:0], b.cells[:0]
		for len(b.rows) < batchRows {
			var cells []string
			if cells, b.err = r.csv.Read(); b.err != nil {
				break
			}
			line, _ := r.csv.FieldPos(0)
			b.cells = append(b.cells, cells...)
			b.rows = append(b.rows, Row{line, b.cells[len(b.cells)-len(cells):]})
		}
		r.next <- b
	}()
}

func (r *readAhead) Read() ([]string, error) {
	if r.batch == nil {
		r.batch, r.next = new(batch), make(chan *batch, 1)
		r.start(new(batch))
	}
	for r.read == len(r.batch.rows) {
		if r.batch.err != nil {
			return nil, r.batch.err
		}
		used := r.batch
		if r.batch, r.read = <-r.next, 0; r.batch.err == nil {
			r.start(used)
		}
	}
	r.read++
	return r.batch.rows[r.read-1].Cells, nil
}

func (r *readAhead) FieldPos(int) (line, column int) { return r.batch.rows[r.read-1].Line, 0 }
