#version 100
// Text and HUD shapes. macroquad's own shader passes `uv` at low precision, which on a phone is
// too coarse to find a glyph in a large atlas.
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;

uniform mat4 Model;
uniform mat4 Projection;

varying highp vec2 uv;
varying mediump vec4 colour;

void main() {
    gl_Position = Projection * Model * vec4(position, 1.0);
    colour = color0 / 255.0;
    uv = texcoord;
}
