// Lays down the background. A scissored glClearBuffer would be simpler, but
// softpipe gets it wrong on integer targets.

uniform uint background;

out uint result;

void main() { result = background; }
