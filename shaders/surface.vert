// Every solid thing on the table. With MOVING it is a die or the cup, otherwise it stands still.

uniform mat4 p3d_ModelMatrix;
uniform mat4 p3d_ViewProjectionMatrix;
uniform mat4 p3d_ViewMatrixInverse;
uniform vec2 pixel;  // a pixel's size in clip space

attribute vec4 p3d_Vertex;
attribute vec3 normal;
attribute vec4 tangent;
attribute vec2 uv;
attribute vec4 baked;  // lamp, room and candle; w is 0 on the outer edge of a fringe

varying vec3 v_position;
varying vec3 v_normal;
varying vec3 v_to_eye;
varying vec4 v_tangent;
varying vec2 v_uv;
varying vec4 v_reach;

#ifdef MOVING
uniform mat4 trans_world_to_cup;

// How much of the lamp and the room reach a point that may be in the cup or in its shadow.
vec2 past_cup(vec3 world) {
    vec3 p = (trans_world_to_cup * vec4(world, 1.0)).xyz;
    vec3 to_lamp = normalize((trans_world_to_cup * vec4(LAMP, 1.0)).xyz - p);
    float radius = length(p.xy);
    float depth = CUP_HALF_HEIGHT - p.z;
    float within = step(radius, CUP_RADIUS + 0.03) * step(-CUP_HALF_HEIGHT + 0.1, p.z) * smoothstep(0.0, 0.5, depth);

    float at_mouth = length(p.xy + to_lamp.xy * depth / max(to_lamp.z, 0.02));
    vec2 inner = vec2(1.0 - smoothstep(CUP_RADIUS - 0.9, CUP_RADIUS + 0.7, at_mouth), 1.0 / (1.0 + 0.22 * depth * depth));

    float nearest = max(-dot(p, to_lamp), 0.0);
    vec3 q = p + to_lamp * nearest;
    q.z = max(abs(q.z) - 1.0, 0.0);
    float apart = smoothstep(0.2, 0.6, max(radius - CUP_RADIUS - 0.1, -depth));
    float shadow = apart * (1.0 - smoothstep(CUP_RADIUS - 0.4, CUP_RADIUS + 0.6, length(q)));
    return mix(vec2(1.0 - shadow, 1.0), inner, within);
}
#endif

void main() {
    vec4 world = p3d_ModelMatrix * p3d_Vertex;
    v_position = world.xyz;
    v_normal = normalize(mat3(p3d_ModelMatrix) * normal);
    v_tangent = vec4(normalize(mat3(p3d_ModelMatrix) * tangent.xyz), tangent.w);
    v_to_eye = normalize(p3d_ViewMatrixInverse[3].xyz - world.xyz);
    v_uv = uv;
    v_reach = baked;
#ifdef MOVING
    v_reach.xy *= past_cup(world.xyz);
    v_reach.y *= mix(0.45, 1.0, smoothstep(0.0, 0.9, world.z));
#endif

    // A fringe reaches one pixel out from the outline and fades as it goes, which smooths the edge.
    vec4 clip = p3d_ViewProjectionMatrix * world;
    vec4 outward = p3d_ViewProjectionMatrix * vec4(v_normal, 0.0);
    vec2 across = (outward.xy * clip.w - clip.xy * outward.w) / pixel;
    clip.xy += (1.0 - baked.w) * 1.15 * clip.w * pixel * across / max(length(across), 1e-4);
    gl_Position = clip;
}
