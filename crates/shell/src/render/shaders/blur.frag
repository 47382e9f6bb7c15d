// Blurs along pass_data.xy. Where pass_data.z is 1 it keeps only what glows.
varying vec2 v_uv;
uniform sampler2D main_texture;

vec3 tap(float steps) {
    vec4 texel = texture2D(main_texture, v_uv + pass_data.xy * steps);
    return texel.rgb * mix(1.0, max(1.0 - 2.0 * texel.a, 0.0), pass_data.z);
}

void main() {
    vec3 sum = tap(0.0) * 0.24 + (tap(1.3) + tap(-1.3)) * 0.2
        + (tap(2.8) + tap(-2.8)) * 0.12 + (tap(4.5) + tap(-4.5)) * 0.06;
    gl_FragColor = vec4(sum, 1.0);
}
