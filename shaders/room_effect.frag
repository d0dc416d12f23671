// A room's flames, steam and weather. Colours are as the screen shows them, times their opacity.

varying vec3 v_place;
varying vec2 v_units;

float chance(vec2 cell) {
    vec3 p = fract(cell.xyx * 0.1031);
    p += dot(p, p.yzx + 33.33);
    return fract((p.x + p.y) * p.z);
}

float clouds(vec2 p) {
    vec2 cell = floor(p), f = smoothstep(0.0, 1.0, p - cell);
    return mix(mix(chance(cell), chance(cell + vec2(1.0, 0.0)), f.x),
               mix(chance(cell + vec2(0.0, 1.0)), chance(cell + 1.0), f.x), f.y);
}

float fading(float start, float end, float value) {
    return 1.0 - smoothstep(start, end, value);
}

// One soft dot somewhere in each cell of a grid, in the given share of the cells.
float specks(vec2 p, float radius, float share) {
    vec2 cell = floor(p);
    float luck = chance(cell);
    vec2 middle = 0.2 + 0.6 * fract(luck * vec2(37.0, 91.0));
    return step(luck, share) * fading(0.2 * radius, radius, distance(p - cell, middle));
}

#ifdef FIRE
// 1 in the heart of a tongue of flame, and 0 at its edge.
float tongue(float x, float y, float root, float tall, float t) {
    float rise = y / (tall * (1.0 + 0.14 * sin(4.3 * t) + 0.09 * sin(7.9 * t + 1.0)));
    float bend = rise * (0.1 * sin(7.0 * rise - 6.5 * t) - 0.2 * root);
    return 1.0 - rise - abs(x - root - bend) * 3.3 / sqrt(min(0.25 + 4.0 * rise, 1.0));
}

vec4 effect(float x, float y, float t) {
    float heat = max(max(tongue(x, y, -0.02, 0.82, t), tongue(x, y, -0.3, 0.64, 1.1 * t + 2.0)),
                     max(tongue(x, y, 0.27, 0.68, 0.93 * t + 4.0), tongue(abs(x), y, 0.52, 0.42, t + sign(x))));
    heat += (clouds(vec2(6.0 * x, 5.0 * y - 3.2 * t)) - 0.5) * (0.12 + 0.5 * y);
    float cover = smoothstep(0.04, 0.17, heat) * smoothstep(0.0, 0.09, y);
    vec3 flame = mix(vec3(0.95, 0.3, 0.06), vec3(1.1, 0.68, 0.16), smoothstep(0.1, 0.4, heat));
    flame = mix(flame, vec3(1.35, 1.12, 0.62), smoothstep(0.42, 0.8, heat));
    float halo = fading(0.0, 1.0, length(vec2(x, (y - 0.3) / (y < 0.3 ? 0.3 : 0.7))));
    float spark = specks(vec2(5.0 * x + 0.3 * sin(9.0 * y + t), 5.0 * y - 2.0 * t), 0.09, 0.22);
    return vec4(flame * cover + vec3(0.4, 0.15, 0.03) * halo * (1.0 - cover + 9.0 * spark), 0.92 * cover);
}
#endif

#ifdef CANDLE
// The wick is a third of the way up, which leaves room for the halo.
vec4 effect(float x, float y, float t) {
    float rise = (y - 0.33) / (0.36 + 0.025 * sin(8.3 * t) + 0.02 * sin(13.1 * t));
    float lean = rise * rise * 0.07 * (sin(2.9 * t) + 0.6 * sin(7.1 * t - 2.0 * rise));
    float half_width = 0.42 * sqrt(max(rise, 0.0)) * (1.0 - rise);
    float cover = smoothstep(0.0, 0.06, half_width - abs(x - lean));
    float halo = max(1.0 - length(vec2(x, 2.0 * y - 1.0)), 0.0);
    vec3 flame = mix(vec3(1.1, 0.62, 0.2), vec3(1.5, 1.3, 0.85), cover);
    return vec4(flame * cover + vec3(0.75, 0.42, 0.13) * halo * halo, cover);
}
#endif

#ifdef STEAM
vec4 effect(float x, float y, float t) {
    float drift = y * (0.3 * sin(7.0 * y - 1.5 * t) + 0.2 * sin(3.1 * y - 0.7 * t));
    float wisp = fading(0.0, 0.2 + 0.3 * y, abs(x - drift)) * clouds(vec2(2.5 * x, 4.0 * y - 0.8 * t));
    return vec4(0.95, 0.92, 0.88, 1.0) * 0.5 * wisp * smoothstep(0.0, 0.15, y) * (1.0 - y);
}
#endif

#ifdef SNOW
vec4 effect(float x, float y, float t) {
    vec2 p = v_units + vec2(0.3 * sin(0.7 * v_units.y + 0.6 * t), 0.0);
    float flakes = specks((p + vec2(0.25, 1.3) * t) / 1.7, 0.11, 0.6) + 0.6 * specks(p + vec2(0.1, 0.7) * t, 0.12, 0.6);
    return vec4(0.88, 0.93, 1.0, 1.0) * 0.85 * min(flakes, 1.0);
}
#endif

#ifdef RAIN
vec4 effect(float x, float y, float t) {
    vec2 slanted = vec2(v_units.x - 0.16 * v_units.y, v_units.y);
    float falling = specks((slanted + vec2(0.0, 24.0 * t)) / vec2(0.5, 7.0), 0.19, 0.45);
    // A drop creeps down the glass in each lane, in fits and starts, and leaves a trail.
    float across = (v_units.x + 0.08 * sin(1.9 * v_units.y)) / 1.1, luck = chance(vec2(floor(across), 3.0));
    float slid = t * (0.8 + luck) + 0.35 * sin(2.2 * t + 40.0 * luck);
    float behind = mod(v_units.y + slid + 60.0 * luck, 13.0) - 0.5, aside = abs(fract(across) - 0.5);
    float drop = fading(0.05, 0.17, length(vec2(aside, 0.6 * behind)));
    float trail = step(0.0, behind) * fading(0.0, 4.5, behind) * fading(0.0, 0.09, aside);
    return vec4(0.72, 0.84, 1.0, 0.8) * min(0.3 * falling + 0.6 * drop + 0.28 * trail, 1.0);
}
#endif

#ifdef GLITTER
vec4 effect(float x, float y, float t) {
    vec2 p = v_units / vec2(1.3, 0.42);
    p.x += 0.12 * t + 7.0 * chance(vec2(floor(p.y), 1.0));
    float twinkle = max(sin(2.2 * t + 60.0 * chance(floor(p) + 9.0)), 0.0);
    return vec4(1.0, 0.98, 0.9, 0.6) * specks(p, 0.26, 0.8) * twinkle * fading(0.4, 1.0, abs(x));
}
#endif

#ifdef AURORA
// Rays that wander over the northern lights that are painted on the sky.
vec4 effect(float x, float y, float t) {
    float above = y - 0.2 - 0.09 * sin(3.5 * x + 0.35 * t) - 0.04 * sin(9.0 * x - 0.6 * t);
    float rays = clouds(vec2(13.0 * x + 0.5 * t, 0.4 * t)) * (0.6 + 0.4 * sin(4.0 * x - 0.9 * t));
    float light = rays * smoothstep(0.0, 0.07, above) * fading(0.0, 0.66, above) * fading(0.5, 1.0, abs(x));
    return vec4(mix(vec3(0.15, 0.6, 0.3), vec3(0.45, 0.15, 0.5), smoothstep(0.1, 0.5, above)) * light, 0.0);
}
#endif

void main() {
    gl_FragColor = effect(v_place.x, v_place.y, v_place.z);
}
