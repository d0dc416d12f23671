// What cover.glsl reads. What lies flat on the table, or is under it, casts nothing.

varying float v_height;

const float TALLEST = 16.0;

void main() {
    gl_FragColor = vec4(step(0.05, v_height), v_height / TALLEST, 0.0, 1.0);
}
