// Every material, lit at the vertices, for a software renderer.

uniform mat4 p3d_ViewProjectionMatrix;
uniform mat4 p3d_ViewMatrixInverse;
uniform vec4 p3d_ColorScale;
uniform vec4 base_colour;

attribute vec4 p3d_Vertex;
attribute vec3 p3d_Normal;
attribute vec4 p3d_Color;
attribute vec2 texcoord;
attribute vec2 light_uv;

#include "quick.glsl"
#include "skin.glsl"
#include "fringe.glsl"
#include "lights.glsl"
#include "material.glsl"
#include "cover.glsl"
#include "kept.glsl"

const float FUR_LENGTH = 0.22;

void main() {
    mat4 model = to_world();
    vec3 place = (model * p3d_Vertex).xyz, n = normalize(mat3(model) * p3d_Normal);
    vec3 to_eye = normalize(p3d_ViewMatrixInverse[3].xyz - place);
    vec4 colour = base_colour * p3d_ColorScale * vec4(p3d_Color.rgb, max(p3d_Color.a, FUR));
    gl_Position = p3d_ViewProjectionMatrix * vec4(place, 1.0);
    v_uv = vec4(texcoord, light_uv);
#ifdef PATTERNED
    v_dark = dark;
    v_bright = bright;
    v_accent = accent;
#endif
    // The share of the screen's colour that a shadow takes away.
    float shading = 1.0 - pow(1.0 - SHADOW_SHARE, 0.45);
#if defined(GLOW)
    v_light = vec4(colour.rgb * EXPOSURE, colour.a);
#elif defined(BAKED)
    v_light = vec4(colour.rgb * 4.0 * EXPOSURE, colour.a);
#else
    float key = pool(place);
    // A sharp highlight would fall between the vertices.
    float roughness = max(ROUGHNESS, 0.42);
#if defined(FRINGE) && defined(SKINNED)
    vec3 mirror = 2.0 * SKY;
#else
    vec3 mirror = mirrored(n, to_eye, key, roughness);
#endif
    vec3 fuzz = sheen(n, to_eye, key);
    // An eye has its sparks painted on, and a broad highlight would only veil it.
    float mirroring = varnish(n, to_eye, roughness) * (1.0 - 0.85 * GLINT);
    vec3 room = room_light(n) + 1.3 * fuzz, light = room + KEY * (key * facing(n, TO_KEY));
    shading = 1.0 - pow(room.g / light.g, 0.45);
    v_light = vec4(colour.rgb * mix(light, metallic(light, mirror, n), METAL), colour.a);
    v_light.a = min(v_light.a + GLASS * mirroring * (mirror.g + 2.0), 1.0);
    v_gloss = mirror * mirroring * mix(1.0, 1.0 / v_light.a, GLASS) + 0.1 * fuzz * colour.rgb;
#endif
#ifdef SHADED
#ifdef SKINNED
    // The map is coarse, so a rival would speckle with its own shadow.
    v_shadow = vec4(in_cover_map(place + 0.22 * n + 0.3 * TO_KEY), 0.85 * shading);
#else
    v_shadow = vec4(in_cover_map(place), shading);
#endif
#elif defined(KEPT)
    if (colour.a > 0.999) v_light.a = at_table(place) ? kept_shading(shading) : kept_firelight(firelit(place));
#endif
#ifdef FRINGE
    float fur = FUR * p3d_Color.a;
    gl_Position = fringe(gl_Position, mat3(model), n, to_eye, FUR_LENGTH * fur);
    v_hair = vec3(dot(abs(p3d_Vertex.xyz), vec3(3.3, 2.1, -4.1)), left.w, min(2.0 * fur, 1.0));
#endif
}
