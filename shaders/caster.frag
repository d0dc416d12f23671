// What cover.glsl reads. Nothing under the table shades it.

varying float v_height;

const float TALLEST = 16.0;

void main() {
    gl_FragColor = vec4(step(-0.3, v_height), v_height / TALLEST, 0.0, 1.0);
}
