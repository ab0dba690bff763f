// The device sorts draws into tiles in two steps. Each column and each row of
// tiles gets a mask, with a bit for every draw that reaches it. A tile's list is
// then the bits that its column and its row share, which are in order already.

layout(local_size_x = SORT_GROUP) in;
layout(std430, binding = MASKS_BINDING) buffer Masks { uvec4 masks[]; };

uniform int maskQuads; // in each mask; the columns' masks come first

// Each tile has two words of the lists, for where its own starts and ends.
// The word after those counts the words that are taken.
#define TAKEN (2 * tiles.x * tiles.y)
