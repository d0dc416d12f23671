// What cover.glsl reads: for everything, and then for what is still.
// What lies flat on the table, or is under it, casts nothing.

varying float v_height;
varying float v_still;

const float TALLEST = 16.0;

void main() {
    vec2 cover = vec2(step(0.05, v_height), v_height / TALLEST);
    // A triangle that is edge-on to the light can give any height at all.
    cover *= step(fwidth(v_height), TALLEST);
    gl_FragColor = vec4(cover, cover * v_still);
}
