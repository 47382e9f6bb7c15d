// An outline that is drawn as geometry.
varying vec4 v_ambient_depth;

void main() {
    gl_FragColor = vec4(ink_colour.rgb, ink_colour.a * max(1.0 - v_ambient_depth.w * pass_data.x, 0.0));
}
