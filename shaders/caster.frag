// Only the depth is kept.

void main() {
    gl_FragColor = vec4(1.0);
}
