#version 450
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;
layout(location = 0) in vec4 corners[];
layout(location = 0) out vec4 place;

void main() {
    vec4 middle = (corners[0] + corners[1] + corners[2]) / 3.0;
    for (int at = 0; at < 3; at++) {
        place = mix(corners[at], middle, 0.25);
        gl_Position = place;
        EmitVertex();
    }
}
