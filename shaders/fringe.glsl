// Opens the strip along an edge while that edge lies on the outline. See game/scene/render/fringes.py.

#ifdef FRINGE
uniform vec2 half_size;  // of the picture, in pixels

attribute vec4 left;   // the normal of one of the edge's triangles, and 1 on the outer side of the strip
attribute vec3 right;  // the other triangle's normal
attribute vec3 along;

#ifdef DISTANT
const float FRINGE_PIXELS = 3.5;  // as soft as the rest of the background
#else
const float FRINGE_PIXELS = 1.15;
#endif

// `hair` is a length in dice, by which the fringe is wider.
vec4 fringe(vec4 clip, mat3 turn, vec3 normal, vec3 to_eye, float hair) {
    vec3 seen_from = to_eye * turn;
    float open = left.w * step(dot(left.xyz, seen_from) * dot(right, seen_from), 0.0);
    // Square to the edge on the screen, and away from the body.
    vec3 outward = normalize(cross(turn * along, to_eye));
    outward *= sign(dot(outward, turn * (left.xyz + right)));
    outward = normalize(outward + step(0.01, hair) * 2.0 * normal);
    vec4 shift = p3d_ViewProjectionMatrix * vec4(outward, 0.0);
    vec2 pixels = (shift.xy - shift.w * clip.xy / clip.w) * half_size;
    if (open > 0.5) clip.xy += pixels / half_size * (FRINGE_PIXELS * clip.w / length(pixels) + hair);
    return clip;
}
#endif
