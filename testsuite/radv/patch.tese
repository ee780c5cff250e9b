#version 450
layout(triangles) in;
layout(location = 0) in vec4 points[];
layout(location = 0) out vec4 place;

void main() {
    place = gl_TessCoord.x * points[0] + gl_TessCoord.y * points[1] + gl_TessCoord.z * points[2];
    gl_Position = normalize(place);
}
