// White near anything that moves and covers the light. Each pixel takes in a square of the map of what is covered.

uniform sampler2D picture;
varying vec2 v_uv;

float moving_at(vec2 uv) {
    vec4 cover = texture2D(picture, uv);
    return distance(cover.rg, cover.ba);
}

float moving_along(vec2 uv, vec2 across) {
    return moving_at(uv - across) + moving_at(uv) + moving_at(uv + across);
}

void main() {
    vec2 across = vec2(0.4 * dFdx(v_uv.x), 0.0), up = vec2(0.0, 0.4 * dFdy(v_uv.y));
    float moving = moving_along(v_uv - up, across) + moving_along(v_uv, across) + moving_along(v_uv + up, across);
    gl_FragColor = vec4(step(0.001, moving));
}
