// Keeps what is brighter than white.

#include "effect.glsl"

void main() {
    vec2 apart = vec2(dFdx(v_uv.x), dFdy(v_uv.y)) / 3.0;
    vec3 sum = vec3(0.0);
    for (int x = -1; x <= 1; x++) {
        for (int y = -1; y <= 1; y++) {
            vec3 colour = min(texture2D(picture, v_uv + apart * vec2(x, y)).rgb, 4.0);
            sum += colour * colour * smoothstep(1.0, 1.3, max(colour.r, max(colour.g, colour.b)));
        }
    }
    gl_FragColor = vec4(sum / 9.0, 1.0);
}
