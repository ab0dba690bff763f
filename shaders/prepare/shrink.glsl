ivec4 prepare(ivec2 at) { return ivec4(tap(input2, at).rgb, leastAlpha(input2, at)); }
