package outfile

import (
	"cmp"
	"io"
	"os"
	"path/filepath"
)

// install puts a complete draft in its place. Renaming does that in one step,
// and leaves other hard links to the old file as they were. Where the draft
// cannot be made like the old file, or moved over it, its bytes are copied in.
func (f *File) install() error {
	if f.hidden {
		if err := giveName(f.file, f.draft); err != nil {
			return err
		}
	}
	refusal := f.inherit()
	if err := f.file.Close(); err != nil {
		return err
	}
	if refusal == nil {
		refusal = f.rename()
	}
	if refusal != nil && f.old != nil && !hasOtherNames(f.old) {
		return overwrite(f.target, f.draft)
	}
	return refusal
}

// inherit gives the draft the owner, group and permissions of the old file.
func (f *File) inherit() error {
	if f.old == nil {
		return nil
	}
	if err := copyOwner(f.file, f.old); err != nil {
		return err
	}
	return cmp.Or(f.file.Chmod(f.old.Mode()), copyACL(f.file, f.target))
}

func (f *File) rename() error {
	if err := os.MkdirAll(filepath.Dir(f.target), 0o777); err != nil {
		return err
	}
	return os.Rename(f.draft, f.target)
}

// overwrite copies one file into another that exists.
func overwrite(target, draft string) error {
	from, err := os.Open(draft)
	if err != nil {
		return err
	}
	defer from.Close()
	to, err := os.OpenFile(target, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return cmp.Or(copyEndFirst(to, from), to.Close())
}

// copyEndFirst grows a file before it changes any of its bytes, so that a full
// disk leaves it as it was.
func copyEndFirst(to, from *os.File) error {
	oldSize, err := to.Seek(0, io.SeekEnd)
	if err != nil {
		return err
	}
	newSize, err := from.Seek(0, io.SeekEnd)
	if err != nil {
		return err
	}
	copyPart := func(start, end int64) error {
		_, err := io.Copy(io.NewOffsetWriter(to, start), io.NewSectionReader(from, start, end-start))
		return err
	}
	shared := min(oldSize, newSize)
	if err := cmp.Or(copyPart(shared, newSize), to.Sync()); err != nil {
		return cmp.Or(to.Truncate(oldSize), err)
	}
	if err := copyPart(0, shared); err != nil {
		return err
	}
	return to.Truncate(newSize)
}
