varying vec3 v_ground;
varying vec3 v_rim;
varying vec4 v_ground_across;
varying vec4 v_rim_across;
varying vec3 v_half;
varying vec3 v_at_rim;

#include "tray.glsl"

const vec3 SHADE = vec3(0.50, 0.51, 0.55);  // the room's share of all the light, on the screen's curve

void main() {
    float raised = on_rim(v_at_rim.xy);
    vec3 p = abs(mix(v_ground, v_rim, raised));
    vec4 slabs = mix(v_ground_across, v_rim_across, raised);
    vec3 across = abs(slabs.xyz);
    float size = mix(0.5, CUP_HALF_HEIGHT, CYLINDER);
    float sharpness = 1.0 / (0.045 + 0.115 * max(slabs.w + 0.4 * size, 0.0));

    // Close by, the caster also hides the room: that is the contact shadow.
    float shadow, near;
    if (CYLINDER > 0.5) {
        float within = CUP_OUTER_RADIUS - length(vec2(across.x, max(across.y - v_half.y, 0.0) / v_half.z));
        shadow = smoothstep(-1.0, 1.0, within * sharpness);
        near = 1.0 - length(max(vec2(length(p.xy) - CUP_OUTER_RADIUS + 0.1, p.z - CUP_HALF_HEIGHT), 0.0)) / 2.0;
    } else {
        vec3 within = smoothstep(-1.0, 1.0, (v_half - across) * sharpness);
        shadow = within.x * within.y * within.z;
        near = min(1.2 - length(max(p - 0.38, 0.0)) / 0.6, 1.0);
    }
    shadow *= clamp(slabs.w / size + 1.5, 0.0, 1.0) * max(raised, v_at_rim.z);
    near *= max(near, 0.0);
    gl_FragColor = vec4(mix(vec3(1.0), SHADE, shadow) * (1.0 - near * (0.27 + 0.2 * CYLINDER + (0.4 - 0.15 * CYLINDER) * near * near)), 1.0);
}
