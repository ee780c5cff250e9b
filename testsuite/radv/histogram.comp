#version 450
// Its array is too large for registers, so it needs scratch.
layout(local_size_x = 64) in;
layout(binding = 0) buffer Numbers { uint count; uint numbers[]; };

void main() {
    uint bins[300];
    for (uint bin = 0; bin < 300; bin++) bins[bin] = 0;
    for (uint at = 0; at < count; at++) bins[numbers[at + gl_GlobalInvocationID.x] % 300]++;
    numbers[gl_GlobalInvocationID.x] = bins[count % 300];
}
