// Fades the picture to black, or all of it but a pool round the tray.

varying vec2 v_from_tray;
varying float v_fade;
varying float v_spotlight;

void main() {
    float outside = smoothstep(5.5, 11.0, length(v_from_tray * vec2(1.0, 1.15)));
    gl_FragColor = vec4(0.0, 0.0, 0.0, 1.0 - v_fade * (1.0 - 0.55 * v_spotlight * outside));
}
