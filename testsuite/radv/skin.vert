#version 450
layout(binding = 1) uniform Scene { mat4 bones[4]; mat4 view; };
layout(location = 0) in vec4 point;
layout(location = 0) out vec4 place;

void main() {
    place = mix(bones[0] * point, bones[1] * point, point.w) + bones[2] * bones[3] * point;
    gl_Position = view * place;
}
