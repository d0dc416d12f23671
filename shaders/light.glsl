// The lamp, the dim room and how a surface answers them. All sums are made in linear light.

uniform vec3 dark;
uniform vec3 light;
uniform vec3 accent;
uniform vec4 finish;  // roughness, shine, metal, and the accent's metal
uniform vec4 body;    // relief, translucency, nap, and light of its own
uniform vec3 bounce;  // what the floor throws back up

const vec3 LAMP_COLOUR = vec3(1.62, 1.38, 1.06);
const vec3 ROOM_COLOUR = vec3(0.34, 0.29, 0.245);

// A texture's tone runs from the dark colour to the light one, and past PLAIN on to the accent.
const float PLAIN = 0.6;

float accented(float tone) {
    return clamp((tone - PLAIN - 0.02) / (0.98 - PLAIN), 0.0, 1.0);
}

vec3 albedo(float tone) {
    float plain = min(tone / PLAIN, 1.0);
    return mix(mix(dark, light, plain * plain), accent, accented(tone));
}

// The lampshade lets a pool of light fall on the tray.
float pool(vec2 place) {
    vec2 off = (place - vec2(-0.6, 0.0)) / POOL_RADIUS;
    return 1.0 / (1.0 + dot(off, off) * (0.72 + 0.3 * dot(off, off)));
}

// `reach` is how much of the lamp and of the room gets to the point.
vec3 matt(vec3 n, vec3 to_lamp, vec2 reach) {
    vec3 room = ROOM_COLOUR * (0.62 + 0.38 * n.z + 0.6 * max(-n.y, 0.0)) + bounce * (0.5 - 0.5 * n.z);
    return LAMP_COLOUR * (reach.x * max((dot(n, to_lamp) + body.y) / (1.0 + body.y), 0.0)) + room * reach.y;
}

// The GGX highlight of one light; `spread` is the roughness to the fourth.
float highlight(vec3 n, vec3 to_light, vec3 to_eye, float spread) {
    float facing = max(dot(n, normalize(to_light + to_eye)), 0.0);
    float d = facing * facing * (spread - 1.0) + 1.0;
    return 0.25 * spread / (d * d);
}

// The lamp's highlight, and the mirror image of a room that is brightest above and to the left.
vec3 glossy(vec3 n, vec3 to_lamp, vec3 to_eye, vec2 reach, float spread) {
    float ceiling = max(dot(reflect(-to_eye, n), vec3(-0.42, -0.1, 0.9)), 0.0);
    float room = 0.14 + 1.7 * ceiling * ceiling * ceiling * ceiling;
    return LAMP_COLOUR * (reach.x * highlight(n, to_lamp, to_eye, spread) + 0.72 * reach.y * room);
}

// The share of light that varnish mirrors, which grows at a grazing angle.
float varnish(float grazing) {
    float squared = grazing * grazing;
    return finish.y * (0.04 + 0.5 * squared * squared * grazing);
}

// Rolls bright light off softly, then follows the sRGB curve to within a few levels.
vec3 to_screen(vec3 colour) {
    vec3 squared = colour * colour;
    vec3 root = sqrt(colour / sqrt(sqrt(1.0 + squared * squared)));
    return root * (1.14 - 0.14 * root);
}
