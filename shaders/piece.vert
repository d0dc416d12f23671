// A die or the cup. With PLAIN_LIGHT the light is worked out here, once for each vertex.

uniform mat4 p3d_ModelMatrix;
uniform mat4 p3d_ViewMatrixInverse;
uniform mat4 trans_world_to_cup;

attribute vec4 p3d_Vertex;
attribute vec3 normal;
attribute vec4 tangent;
attribute vec2 uv;
attribute vec4 baked;  // how much light gets here, and last the opacity

#include "piece.glsl"
#include "old_fringe.glsl"
#include "light.glsl"
#include "tray.glsl"

// How much of the lamp and the room gets to a point that may be in the cup or in its shadow.
vec2 past_cup(vec4 world) {
    vec3 p = (trans_world_to_cup * world).xyz;
    vec3 to_lamp = normalize((trans_world_to_cup * vec4(LAMP, 1.0)).xyz - p);
    float radius = length(p.xy);
    float depth = CUP_HALF_HEIGHT - p.z;
    float within = step(radius, CUP_RADIUS + 0.03) * step(0.1 - CUP_HALF_HEIGHT, p.z) * smoothstep(0.0, 0.5, depth);

    float at_mouth = length(p.xy + to_lamp.xy * depth / max(to_lamp.z, 0.02));
    vec2 inner = vec2(1.0 - smoothstep(CUP_RADIUS - 0.9, CUP_RADIUS + 0.7, at_mouth), 1.0 / (1.0 + 0.14 * depth * depth));

    vec3 nearest = p + to_lamp * max(-dot(p, to_lamp), 0.0);
    nearest.z = max(abs(nearest.z) - 1.0, 0.0);
    float apart = smoothstep(0.3, 0.7, max(radius - CUP_RADIUS, -depth));
    float shadow = apart * (1.0 - smoothstep(CUP_RADIUS - 0.4, CUP_RADIUS + 0.6, length(nearest)));
    return mix(vec2(1.0 - shadow, 1.0), inner, within);
}

void main() {
    vec4 world = p3d_ModelMatrix * p3d_Vertex;
    vec3 eye = p3d_ViewMatrixInverse[3].xyz;
    vec3 n = normalize(mat3(p3d_ModelMatrix) * normal);
    vec3 to_eye = normalize(eye - world.xyz);
    vec3 to_lamp = normalize(LAMP - world.xyz);
    vec2 reach = baked.xy * past_cup(world) * 0.8 * pool(0.55 * world.xy);
    reach.y *= mix(0.5, 1.0, smoothstep(0.0, 0.9, world.z));

    gl_Position = to_clip(world, n, baked.w);
    v_uv = vec3(uv, baked.w);
    v_rim = vec3(at_rim(world.xyz, eye), RIM_HEIGHT - world.z);
#ifdef PLAIN_LIGHT
    v_light = 1.06 * to_screen(0.9 * (matt(n, to_lamp, reach) + body.w));
#else
    v_normal = n;
    v_tangent = normalize(mat3(p3d_ModelMatrix) * tangent.xyz) * body.x;
    v_to_eye = to_eye;
    v_to_lamp = to_lamp;
    v_reach = reach;
#endif
}
