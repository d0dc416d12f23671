// How a material answers the lights.

uniform vec4 finish;
uniform vec4 fibres;

#ifdef SHELL
// Hair mirrors nothing, and saying so spares every layer of it the sums.
#define SHINE 0.0
#define METAL 0.0
#define GLINT 0.0
#else
#define SHINE finish.y
#define METAL finish.z
#define GLINT fibres.z
#endif
#define GLASS step(1.5, SHINE)
#define ROUGHNESS finish.x
#define RELIEF finish.w
#define SHEEN fibres.x
#define WRAP fibres.y
#define FUR fibres.w

float facing(vec3 n, vec3 to_light) {
    float share = max((dot(n, to_light) + WRAP) / (1.0 + WRAP), 0.0);
    return mix(share, share * share * (3.0 - 2.0 * share), WRAP);
}

vec3 room_light(vec3 n) {
    // Light that has passed through fur comes out warm, which keeps a pale muzzle from greying in the shade.
    vec3 seeped = max(FUR, GLINT) * KEY * vec3(0.13, 0.09, 0.06) * (1.0 - 0.7 * dot(n, TO_KEY));
    return seeped + mix(GROUND, SKY, 0.5 + 0.5 * n.z) + FILL * facing(n, TO_FILL) + 0.6 * RIM * max(dot(n, TO_RIM), 0.0);
}

// Fibres stand out at the outline, where they catch light from all round and above all from behind.
vec3 sheen(vec3 n, vec3 to_eye, float key) {
    float edge = 1.0 - clamp(dot(n, to_eye), 0.0, 1.0);
    float behind = clamp(dot(n, TO_RIM) * 0.9 + 0.5, 0.0, 1.0);
    vec3 light = 0.7 * SKY + 0.34 * key * KEY * clamp(dot(n, TO_KEY) + 0.5, 0.0, 1.0) + 1.7 * RIM * behind * behind;
    return SHEEN * edge * edge * edge * light;
}

// The GGX highlight of one light; `spread` is the roughness to the fourth.
float highlight(vec3 n, vec3 to_light, vec3 to_eye, float spread) {
    float aligned = max(dot(n, normalize(to_light + to_eye)), 0.0);
    float d = aligned * aligned * (spread - 1.0) + 1.0;
    return 0.25 * spread / (d * d) * clamp(4.0 * dot(n, to_light), 0.0, 1.0);
}

// The lights' highlights, and the mirror image of a room that is brightest round the key light.
vec3 mirrored(vec3 n, vec3 to_eye, float key, float roughness) {
    float spread = roughness * roughness + 0.35 * SOFTNESS;
    spread *= spread;
    vec3 ray = reflect(-to_eye, n);
    float lit = max(dot(ray, TO_KEY), 0.0);
    lit *= lit;
    vec3 room = mix(GROUND, 1.6 * SKY, smoothstep(-0.2 - roughness, 0.3 + roughness, ray.z));
    // A tall window on the key light's side, and a dimmer one opposite, put upright streaks on a cup.
    vec2 toward = ray.xy * inversesqrt(dot(ray.xy, ray.xy) + 0.004);
    vec2 aligned = vec2(dot(toward, normalize(TO_KEY.xy + 1e-4)), dot(toward, normalize(TO_FILL.xy + 1e-4)));
    vec2 streaks = smoothstep(0.97 - 0.7 * roughness * roughness - 0.1 * roughness, 0.985, aligned);
    room += (1.0 - n.z * n.z) * (1.0 - roughness) * (KEY * (0.8 + 1.2 * key) * streaks.x + 2.5 * SKY * streaks.y);
    return room + KEY * (key * highlight(n, TO_KEY, to_eye, spread) + 0.8 * lit * lit * (0.4 + 0.6 * key))
        + 0.5 * RIM * highlight(n, TO_RIM, to_eye, spread + 0.01);
}

// Metal that faces up keeps more of its diffuse light, or a die's top would be dark from some seats.
vec3 metallic(vec3 light, vec3 mirror, vec3 n) {
    return (0.2 + 0.35 * max(n.z, 0.0)) * light + 0.85 * mirror;
}

// The share of light that varnish mirrors, which grows at a grazing angle.
float varnish(vec3 n, vec3 to_eye, float roughness) {
    float grazing = 1.0 - clamp(dot(n, to_eye), 0.0, 1.0);
    float squared = grazing * grazing;
    return SHINE * (0.04 + 0.6 * (1.0 - roughness) * squared * squared * grazing);
}

// An eye always has a spark high on the key light's side, wherever the lights are.
float glint(vec3 n, vec3 to_eye) {
    vec3 side = normalize(cross(vec3(0.0, 0.0, 1.0), to_eye));
    vec3 off = 0.3 * cross(to_eye, side) + (TO_KEY.x < 0.0 ? -0.24 : 0.24) * side;
    float spark = smoothstep(0.995, 0.999, dot(n, normalize(to_eye + off)));
    return GLINT * (0.9 * spark);
}
