#version 450
// Takes derivatives after a discard.
layout(binding = 2) uniform sampler2D picture;
layout(location = 0) in vec4 place;
layout(location = 0) out vec4 colour;

void main() {
    vec4 texel = texture(picture, place.xy);
    if (texel.a < 0.5) discard;
    colour = texel * texture(picture, place.zw) + fwidth(place);
}
