#version 100
uniform mediump sampler2D Texture;

varying highp vec2 uv;
varying mediump vec4 colour;

void main() {
    gl_FragColor = colour * texture2D(Texture, uv);
}
