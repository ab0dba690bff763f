// Package doctest holds no code, only tests that keep README.md and docs/ true.
//
// Each page gets a scratch folder, in which its fenced blocks run in order:
//
//   - In an sh block, lines that start with glview, parallel or cmp are run.
//     Those that need a window or a GPU, or take long, have their flags parsed,
//     and make's targets are looked up. Other lines must only be valid shell.
//   - A yaml block that is a scene or a list of layers is drawn. If its first
//     line is a comment such as "# talk.yaml", later blocks find it by that name.
//   - A go block that is a whole program is run, as a module of its own.
//
// The files that a block reads are made up as it needs them.
package doctest
