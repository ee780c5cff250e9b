#version 450
layout(vertices = 3) out;
layout(location = 0) in vec4 corners[];
layout(location = 0) out vec4 points[];

void main() {
    points[gl_InvocationID] = corners[gl_InvocationID] + corners[(gl_InvocationID + 1) % 3];
    gl_TessLevelOuter[gl_InvocationID] = length(corners[gl_InvocationID]);
    gl_TessLevelInner[0] = 3.0;
}
