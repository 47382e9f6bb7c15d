// One triangle that covers the picture, as far away as can be.
attribute vec3 in_position;
varying vec2 v_uv;

void main() {
    v_uv = in_position.xy * 0.5 + 0.5;
    gl_Position = vec4(in_position.xy, 1.0, 1.0);
}
