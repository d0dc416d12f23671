// Lights a surface with the lamp, the dim room and the candle. All sums are made in linear light.

uniform sampler2D pattern;  // tone, then slope along u and v
uniform vec3 dark;
uniform vec3 light;
uniform vec3 accent;
uniform vec4 finish;  // roughness, shine, metal, and the accent's metal
uniform vec4 body;    // relief, translucency, nap, and light of its own
uniform vec3 bounce;  // what the floor throws back up

varying vec3 v_position;
varying vec3 v_normal;
varying vec3 v_to_eye;
varying vec4 v_tangent;
varying vec2 v_uv;
varying vec4 v_reach;

#ifndef MOVING
uniform sampler2D lightmap;
uniform float lightmapped;
#endif

const float PLAIN = 0.6;
const vec3 LAMP_COLOUR = vec3(1.50, 1.31, 1.04);
const vec3 ROOM_COLOUR = vec3(0.27, 0.245, 0.235);
const vec3 CANDLE_COLOUR = vec3(1.0, 0.48, 0.15);

// The lampshade lets a pool of light fall on the tray.
float pool(vec2 place) {
    vec2 off = (place - vec2(-0.6, -0.2)) / POOL_RADIUS;
    float fall = 1.0 + 0.3 * dot(off, off) * (1.0 + dot(off, off));
    return 1.0 / fall;
}

// The GGX distribution, scaled to a peak of 1 / spread.
float highlight(float facing, float spread) {
    float d = facing * facing * (spread - 1.0) + 1.0;
    return spread / (d * d);
}

// Rolls bright light off softly, then follows the sRGB curve to within about a level in a hundred.
vec3 to_screen(vec3 linear) {
    vec3 squared = linear * linear;
    vec3 root = sqrt(linear * inversesqrt(sqrt(1.0 + squared * squared)));
    return root * (1.14 - 0.14 * root);
}

void main() {
    vec3 texel = texture2D(pattern, v_uv, -0.6).rgb;
    float accented = clamp((texel.r - PLAIN - 0.02) / (0.98 - PLAIN), 0.0, 1.0);
    float tone = min(texel.r / PLAIN, 1.0);
    vec3 albedo = mix(mix(dark, light, tone * tone), accent, accented);
    float metal = mix(finish.z, finish.w, accented);

    vec2 slope = (texel.gb - 128.0 / 255.0) * body.x;
    vec3 n = normalize(v_normal + slope.x * v_tangent.xyz + slope.y * v_tangent.w * cross(v_normal, v_tangent.xyz));
    vec3 to_lamp = normalize(LAMP - v_position);
    vec3 reach = v_reach.xyz;
#ifdef MOVING
    vec3 to_eye = v_to_eye;
#else
    vec3 to_eye = normalize(v_to_eye);
    reach *= mix(vec3(1.0), texture2D(lightmap, v_position.xy / (2.0 * LIGHTMAP_REACH) + 0.5).rgb, lightmapped);
#endif

    float lit = pool(v_position.xy);
    vec3 lamp = LAMP_COLOUR * (lit * reach.x);
    float room = lit * reach.y;
    float towards = dot(n, to_lamp);
    float seen = clamp(dot(n, to_eye), 0.0, 1.0);
    float grazing = (1.0 - seen) * (1.0 - seen);

    vec3 diffuse = lamp * max((towards + body.y) / (1.0 + body.y), 0.0);
    diffuse += room * (ROOM_COLOUR * (0.62 + 0.38 * n.z + 0.42 * max(-n.y, 0.0)) + bounce * (0.5 - 0.5 * n.z));
    diffuse *= 1.0 + body.z * grazing;

    float spread = mix(finish.x, 0.42, metal * accented);
    spread *= spread;
    spread *= spread;
    vec3 gloss = lamp * (highlight(dot(n, normalize(to_lamp + to_eye)), spread) * 0.25 * clamp(4.0 * towards, 0.0, 1.0));
    vec3 mirrored = 2.0 * seen * n - to_eye;
    float ceiling = max(dot(mirrored, vec3(-0.45, -0.25, 0.857)), 0.0);
    gloss += room * vec3(1.0, 0.86, 0.68) * (0.1 + 1.1 * ceiling * ceiling * ceiling);

#ifndef MOVING
    vec3 to_candle = CANDLE - v_position;
    float distance2 = dot(to_candle, to_candle);
    to_candle *= inversesqrt(distance2);
    vec3 candle = CANDLE_COLOUR * (reach.z * 13.0 / (distance2 + 5.0));
    diffuse += candle * max(dot(n, to_candle), 0.0);
    gloss += candle * (0.12 * highlight(max(dot(n, normalize(to_candle + to_eye)), 0.0), spread + 0.004));
#endif

    float varnish = finish.y * (0.04 + 0.6 * grazing * grazing * (1.0 - seen));
    vec3 colour = albedo * (diffuse * (1.0 - 0.72 * metal) + body.w) + gloss * mix(vec3(varnish), albedo * 0.62, metal);
    gl_FragColor = vec4(to_screen(colour), v_reach.w);
}
