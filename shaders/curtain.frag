// Fades the picture to black, or all of it but a pool round the tray.

uniform vec4 focus;  // its last terms are the fade and the spotlight

varying vec2 v_from_tray;

void main() {
    float outside = smoothstep(5.5, 11.0, length(v_from_tray * vec2(1.0, 1.15)));
    gl_FragColor = vec4(0.0, 0.0, 0.0, 1.0 - focus.z * (1.0 - 0.55 * focus.w * outside));
}
