#version 450
// Sums a work-group's numbers through shared memory.
layout(local_size_x = 128) in;
layout(binding = 0) buffer Numbers { float numbers[]; };
shared float partial[128];

void main() {
    uint own = gl_LocalInvocationIndex;
    partial[own] = numbers[gl_GlobalInvocationID.x];
    for (uint width = 64; width > 0; width /= 2) {
        barrier();
        if (own < width) partial[own] += partial[own + width];
    }
    if (own == 0) numbers[gl_WorkGroupID.x] = partial[0];
}
