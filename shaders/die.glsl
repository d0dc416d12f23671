// A die's pips and stars are worked out, not painted, so they are crisp at any size.

// Rows 0 to 2 are the dark colour, the light one and the pips'. Row 4 picks round, diamond or square pips.
uniform vec4 paint[5];
#define STARRED_FACES paint[3].x
#define DIM_SIDES paint[3].y
#define HELD paint[3].z

uniform sampler2D quick_colour_map;  // the faces' patterns in a row
uniform vec4 mark;

const float PIP_SPREAD = 0.235;

// How far a point is outside a five-pointed star, and which way its facet slopes.
vec3 star(vec2 p) {
    float arm = floor(atan(p.x, p.y) / 1.256637 + 0.5) * 1.256637;
    vec2 along = vec2(sin(arm), cos(arm)), across = vec2(along.y, -along.x);
    vec2 outward = 0.927 * across * (dot(p, across) < 0.0 ? -1.0 : 1.0) + 0.375 * along;
    return vec3(0.45 * outward, dot(p - 0.35 * along, outward));
}

// The same for the nearest pip of a face.
vec3 pip(vec2 p, float face) {
    vec2 corner = (face < 3.5 ? vec2(p.x + p.y < 0.0 ? -1.0 : 1.0) : step(0.0, p) * 2.0 - 1.0) * PIP_SPREAD;
    vec2 middle = face > 5.5 ? vec2(corner.x, 0.0) : vec2(0.0);
    bool has_middle = face > 5.5 || mod(face, 2.0) > 0.5;
    vec2 off = face < 1.5 || (has_middle && distance(p, middle) < distance(p, corner)) ? p - middle : p - corner;
    float radius = face < 1.5 ? 0.135 : 0.094;
    float square = length(max(abs(off) - 0.45 * radius, 0.0)) + 0.62 * radius;
    vec3 reach = vec3(length(off), 0.9 * (abs(off.x) + abs(off.y)), square);
    return vec3(0.75 * off / radius, dot(reach, paint[4].xyz) - radius);
}

// `p` runs from -0.5 to 0.5 across the face. Gives the colour, and the slope of the hollow there.
vec3 die_face(vec2 p, float face, float upward, out vec2 slope, out float inked) {
    vec3 hollow = pip(p, face);
    float pixel = 0.6 * length(fwidth(p));
    float frame = 0.0;
#ifdef WILD
    if (mod(floor(STARRED_FACES / exp2(face - 1.0) + 0.001), 2.0) > 0.5) hollow = star(p + vec2(0.0, 0.02));
    frame = 1.0 - smoothstep(-pixel, pixel, abs(length(max(abs(p) - 0.3, 0.0)) - 0.095) - 0.01);
#endif
    inked = 1.0 - smoothstep(-0.8 * pixel, 0.8 * pixel, hollow.z);
    float lip = 1.0 - smoothstep(0.0, 0.012 + 1.5 * pixel, hollow.z);
    slope = -hollow.xy * mix(0.5 * lip, 1.0, inked) * lip;
    float tone = texture2D(quick_colour_map, v_uv.xy / vec2(8.0, 1.0), -0.5).r;
    float dim = DIM_SIDES * smoothstep(-0.75, -0.3, -upward);
    slope *= 1.0 - 0.7 * dim;
    vec3 body = to_linear(mix(paint[0].rgb, paint[1].rgb, tone));
    vec3 ink = to_linear(mix(paint[2].rgb, paint[1].rgb, 0.7 * dim));
    return mix(body, ink, max(inked, frame)) * (1.0 - 0.3 * dim);
}
